package com.spawnite.wiki.internal.path;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.api.EntryId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class SafeNamesTest {
  @Provide
  Arbitrary<Set<String>> names() {
    return Arbitraries.oneOf(
            Arbitraries.strings().ofMinLength(1).ofMaxLength(300),
            Arbitraries.strings().withChars("aAcon.~1x /:é剣-").ofMinLength(1).ofMaxLength(5),
            Arbitraries.of(
                "con",
                "CON",
                "nul.txt",
                "index",
                "Index",
                "assets",
                "engine",
                "wiki.json",
                ".",
                "..",
                "aB",
                "aB~2"))
        .set()
        .ofMinSize(20)
        .ofMaxSize(60);
  }

  @Property(seed = "7", tries = 100)
  void anyNameGetsAPathOfItsOwnThatEverySystemCanHold(@ForAll("names") Set<String> names) {
    List<OutputPath> paths = new ArrayList<>();
    for (String name : names) {
      paths.addAll(
          List.of(
              SiteLayout.kind(name),
              SiteLayout.entry(new EntryId(name, name)),
              SiteLayout.entry(new EntryId("item", name))));
    }
    assertThat(paths.stream().map(path -> path.value().toLowerCase(Locale.ROOT)))
        .doesNotHaveDuplicates();
    assertThat(paths)
        .allSatisfy(
            path -> {
              assertThat(path.value()).matches("[\\w~-]+/[\\w~.-]+\\.html").hasSizeLessThan(170);
              assertThat(path.value().split("/")).allMatch(SafeNames::isPortable);
            });
  }

  @Test
  void addressesNeverMove() {
    assertThat(Stream.of("potion", "maxHealth", "core.move", "fire bolt").map(SafeNames::of))
        .containsExactly("potion", "maxHealth~8", "core.move", "fire-bolt~xd93497f7f857ca");
  }

  @Test
  void aLinkIsRelativeAndEncoded() {
    OutputPath page = new OutputPath("engine/a/b.html");
    assertThat(page.linkTo(new OutputPath("engine/ab/c #2.png"))).isEqualTo("../ab/c%20%232.png");
    assertThat(page.linkTo(OutputPath.HOME, "回")).isEqualTo("../../index.html#%E5%9B%9E");
  }
}
