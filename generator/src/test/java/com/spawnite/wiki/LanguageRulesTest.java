package com.spawnite.wiki;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.text.Language;
import com.spawnite.wiki.internal.text.LanguageTags;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageRulesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "zh-Hant, zh_cn zh_tw, zh_tw",
    "zh-HK, zh_cn zh_tw, zh_tw",
    "zh-Hant, zh_cn,",
    "zh, zh_tw zh_cn, zh_cn",
    "he, en iw, iw",
    "id, in, in",
    "nb, da no, no",
    "uk, ru,",
    "sr-Latn, sr_sp sr_cs, sr_cs",
    "sr, sr_cs sr_sp, sr_sp",
    "es, es_mx es_es, es_es",
    "es-AR, es_es es_mx, es_mx",
    "de-AT, de_ch de, de",
    "en, en_gb en_us, en_us",
    "pt-BR, pt_pt, pt_pt"
  })
  void aTagFindsItsNearest(String wanted, String tags, String best) {
    assertThat(LanguageTags.best(Words.list(tags), wanted)).isEqualTo(best);
  }

  @ParameterizedTest
  @CsvSource({
    "lt, 3, few",
    "lt, 21, one",
    "sl, 2, two",
    "ro, 19, few",
    "ru, 11, many",
    "en, 0, other"
  })
  void aCountHasItsPlural(String tag, int count, String form) {
    assertThat(new Language(tag).pluralOf(count)).isEqualTo(form);
  }

  @ParameterizedTest
  @CsvSource({
    "uk, Гора;Ґанок;Яма",
    "es, Pan de ajo;Pan tostado;Panal;Panceta",
    "de, Stufe 2;Stufe 10;Zug"
  })
  void titlesAreInTheirLanguagesOrder(String tag, String titles) {
    assertThat(titles.split(";")).isSortedAccordingTo(new Language(tag).order());
  }

  @Test
  void aJavaBundleHasABaseFileAndDoublesItsApostrophes() {
    Game game = Game.in(folder).write("registries/units.csv", "name\nmaster\nscout");
    game.write(
        "wiki.yml",
        "languages: [en, fr]\ntexts: lang/messages_{lang}.properties\nsilence: [missing-translation]");
    game.write(
        "lang/messages.properties", "unit.master.title=Master\nunit.scout.title=King's Scout");
    game.write("lang/messages_fr.properties", "unit.master.title=Maître d''armes");
    assertThat(game.build().problems()).isEmpty();
    assertThat(game.output("wiki.json")).contains("\"Master\"");
    assertThat(game.output("fr/wiki.json")).contains("Maître d'armes", "King's Scout");
  }

  @Test
  void aPictureMayBeTranslatedByItsName() {
    Game game =
        Game.in(folder)
            .write("wiki.yml", "languages: [en, fr]")
            .write("wiki/knots.md", "![](k.png)");
    game.write("wiki/k.png", "en").write("wiki/k.fr.png", "fr").build();
    assertThat(game.output("guides/knots.html")).contains("assets/k.png");
    assertThat(game.output("fr/guides/knots.html")).contains("assets/k.fr.png");
  }
}
