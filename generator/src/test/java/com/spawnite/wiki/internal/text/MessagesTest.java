package com.spawnite.wiki.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.testing.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MessagesTest {
  private static final Pattern FORM = Pattern.compile("\\.(zero|one|two|few|many)$");

  @Test
  void everyFileIsListed() throws IOException {
    try (Stream<Path> files =
        Files.list(Repository.path("templates/src/main/resources/com/spawnite/wiki/messages"))) {
      assertThat(files.map(file -> file.getFileName().toString().replace(".properties", "")))
          .containsExactlyInAnyOrderElementsOf(Messages.LANGUAGES);
    }
  }

  @Test
  void everyFileHasTheKeysAndValuesOfEnglishWithItsOwnPluralForms() {
    for (String tag : Messages.LANGUAGES) {
      Messages messages = Messages.of(tag);
      Map<String, Set<String>> wanted = new TreeMap<>();
      Messages.ENGLISH
          .own()
          .forEach(
              (key, text) -> {
                if (!key.endsWith(".one")) {
                  wanted.put(key, placeholders(text));
                }
                for (int count = 0; key.endsWith(".one") && count < 200; count++) {
                  wanted.put(
                      FORM.matcher(key).replaceFirst("." + messages.language().pluralOf(count)),
                      placeholders(text));
                }
              });
      Map<String, Set<String>> found = new TreeMap<>();
      messages.own().forEach((key, text) -> found.put(key, placeholders(text)));
      assertThat(found).as(tag).isEqualTo(wanted);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "en|1|1 entry",
        "en|1200|1,200 entries",
        "de_de|1200|1.200 Einträge",
        "de-AT|1|1 Eintrag",
        "ru|21|21 запись",
        "ru|22|22 записи",
        "ru|12|12 записей",
        "sv|1|1 entry",
        "th|1|1 entry"
      })
  void countsByTheLanguagesRules(String tag, int count, String text) {
    assertThat(Messages.of(LanguageTags.normal(tag)).count("count.entries", count)).isEqualTo(text);
  }

  @Test
  void sortsByTheLanguagesAlphabetAndNumbersByTheirSize() {
    List<String> titles = List.of("Zaun", "Äxte", "Stufe 10", "apfel", "Stufe 2", "Bogen");
    assertThat(titles.stream().sorted(new Language("de").order()))
        .containsExactly("apfel", "Äxte", "Bogen", "Stufe 2", "Stufe 10", "Zaun");
    assertThat(titles.stream().sorted(new Language("sv").order())).endsWith("Zaun", "Äxte");
  }

  private static Set<String> placeholders(String text) {
    return Pattern.compile("\\{\\d}")
        .matcher(text)
        .results()
        .map(found -> found.group())
        .collect(Collectors.toSet());
  }
}
