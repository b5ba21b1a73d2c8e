package com.spawnite.wiki.internal.serve;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.path.SourcePath;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveWindowTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void readerWaitsForAFileThatIsEmptyOrRenamedAway(boolean emptied) throws Exception {
    Path page = folder.resolve("log.md");
    Path saved = Files.writeString(folder.resolve("log.md~"), "New.");
    if (emptied) {
      Files.writeString(page, "");
    }
    FutureTask<byte[]> read =
        new FutureTask<>(() -> Saves.read(folder, new SourcePath("log.md"), true));
    Thread reader = new Thread(read);
    reader.start();
    while (reader.isAlive() && reader.getState() != Thread.State.TIMED_WAITING) {
      Thread.onSpinWait();
    }
    Files.move(saved, page, StandardCopyOption.ATOMIC_MOVE);

    assertThat(read.get()).asString().isEqualTo("New.");
  }
}
