package com.spawnite.wiki.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordsTest {
  @ParameterizedTest
  @CsvSource({
    "maxHealth,Max Health",
    "tree-tall,Tree Tall",
    "core.move,Core Move",
    "KeyE,Key E",
    "HTMLParser,HTML Parser",
    "v1.2,V1.2",
    "剣,剣",
    "__,__"
  })
  void aNameReadsInWords(String name, String words) {
    assertThat(Words.title(name)).isEqualTo(words);
  }

  @ParameterizedTest
  @CsvSource({
    "quest,quests",
    "ability,abilities",
    "class,classes",
    "key,keys",
    "species,species",
    "hero,heroes",
    "zombie,zombies",
    "box,boxes",
    "status,statuses"
  })
  void singularAndPluralMatch(String singular, String plural) {
    assertThat(Words.plural(singular)).isEqualTo(plural);
    assertThat(Words.singular(plural)).isEqualTo(singular);
  }

  @Test
  void numbersInNamesSortAsNumbers() {
    assertThat(
            Stream.of("level10", "Level3", "level02", "level", "level2")
                .sorted(Words.NATURAL_ORDER))
        .containsExactly("level", "level02", "level2", "Level3", "level10");
  }

  @Test
  void theNearestNameIsFoundAmongThousandsWhicheverEndIsMisspelt() {
    List<String> names =
        new ArrayList<>(IntStream.range(0, 5000).mapToObj(i -> "item-" + i).toList());
    names.add("cooldownSeconds");
    Nearest nearest = new Nearest(names);
    assertThat(Stream.of("kooldownSeconds", "cooldownSecnods", "entirely else").map(nearest::to))
        .containsExactly("cooldownSeconds", "cooldownSeconds", null);
  }

  @ParameterizedTest
  @CsvSource({"abc,abc", "abcd,abc…", "a😀b,a😀…", "ab😀,ab…"})
  void aCutKeepsEachCharacterWhole(String text, String cut) {
    assertThat(Words.cut(text, 3)).isEqualTo(cut);
  }

  @Test
  void aQuotedValueIsCutBetweenCharacters() {
    assertThat(Values.describe("a" + "😀".repeat(30))).isEqualTo("\"a" + "😀".repeat(19) + "…\"");
  }
}
