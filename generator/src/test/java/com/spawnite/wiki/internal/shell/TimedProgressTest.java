package com.spawnite.wiki.internal.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class TimedProgressTest {
  private final AtomicLong clock = new AtomicLong();
  private final List<String> shown = new ArrayList<>();

  private void run(TimedProgress progress, int seconds) {
    for (int second = 1; second <= seconds; second++) {
      clock.set(second * 1000L);
      progress.report("Writing files", second, seconds);
    }
    progress.finish();
  }

  @Test
  void aQuickBuildShowsNothing() {
    run(new TimedProgress(shown::add, true, clock::get), 1);
    assertThat(shown).isEmpty();
  }

  @Test
  void aLogGetsAFewLines() {
    run(new TimedProgress(shown::add, false, clock::get), 10);
    assertThat(shown).containsExactly("Writing files: 2 of 10", "Writing files: 7 of 10");
  }

  @Test
  void aTerminalGetsABarThatIsWipedAtTheEnd() {
    run(new TimedProgress(shown::add, true, clock::get), 4);
    assertThat(shown)
        .hasSize(4)
        .startsWith("\rWriting files [############------------] 2/4\033[K")
        .endsWith("\r\033[K");
  }
}
