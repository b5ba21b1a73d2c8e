package com.spawnite.wiki;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.spawnite.wiki.internal.agent.WikiTools;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import com.spawnite.wiki.request.WikiRequest;
import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.SiteLinks;
import com.spawnite.wiki.testing.TranslatedGame;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguagesTest {
  @TempDir Path temp;
  private Game game;

  @BeforeEach
  void writeGame() {
    game = TranslatedGame.in(temp.resolve("game"));
  }

  private Document page(String path) {
    return Jsoup.parse(game.output(path));
  }

  private Set<String> files() {
    return Game.snapshot(game.site()).keySet();
  }

  private void settings(String from, String to) {
    game.write("wiki.yml", TranslatedGame.SETTINGS.replace(from, to));
  }

  @Test
  void eachLanguageHasTheSameAddressesAndSharesThemeAndPictures() {
    assertThat(game.build().problems()).isEmpty();
    List<String> first =
        files().stream()
            .filter(file -> file.endsWith(".html") && !file.matches("(de|ja)/.*"))
            .toList();
    assertThat(
            files().stream()
                .filter(file -> file.matches("de/.*html"))
                .map(file -> file.substring(3)))
        .containsExactlyElementsOf(first);
    assertThat(files().stream().filter(file -> file.matches("de/(theme/.*|.*svg)")))
        .containsExactly("de/theme/language.js");
    assertThat(SiteLinks.faults(game.site())).isEmpty();
    assertThat(page("de/tool/axe.html").select("link[hreflang]").eachAttr("href"))
        .containsExactly("../../tool/axe.html", "../../de/tool/axe.html", "../../ja/tool/axe.html");
  }

  @Test
  void namesLabelsNumbersAndOrderAreTheLanguagesOwn() {
    game.build();
    Document axe = page("de/tool/axe.html");
    assertThat(axe.title()).isEqualTo("Zimmeraxt · Wiese");
    assertThat(axe.selectFirst("html").attr("lang")).isEqualTo("de");
    assertThat(axe.select("main").text())
        .contains("Werkzeug", "Gewicht", "Sie wiegt 1,5 kg", "Repariert von");
    Document tools = page("de/tool/index.html");
    assertThat(tools.select("thead th").eachText())
        .containsExactly("Werkzeug", "Gewicht (kg)", "Repariert");
    assertThat(tools.select("tbody th").eachText())
        .containsExactly("Äxtesäge", "Hammer", "Zimmeraxt");
    assertThat(tools.select("tbody tr").get(1).text()).isEqualTo("Hammer 10,25 Zimmeraxt");
    assertThat(page("ja/tool/index.html").select("h1").text()).isEqualTo("道具一覧");
  }

  @Test
  void aPageWithoutTranslationSaysSoAndLinksToTranslatedOnes() {
    game.build();
    Document lore = page("de/guides/lore.html");
    assertThat(lore.select(".untranslated").text())
        .isEqualTo("Diese Seite wurde noch nicht übersetzt.");
    assertThat(lore.select(".prose[lang=en] a").eachAttr("href"))
        .containsExactly("start.html", "start.html#first-steps");
    Document start = page("de/guides/start.html");
    assertThat(start.select(".untranslated")).isEmpty();
    assertThat(start.select("h2#erste-schritte > #first-steps")).hasSize(1);
    assertThat(start.select(".tags").text()).isEqualTo("#help");
  }

  @Test
  void aTranslationsLinksMayStartFromEitherFolder() {
    String picture = "<svg xmlns='http://www.w3.org/2000/svg'/>";
    game.write("wiki/de/own.svg", picture)
        .write(
            "wiki/de/lore.md",
            "![](own.svg) ![](../art/axe.svg) ![](../../art/saw.svg) ![](../view.svg) [a](tool/saw.md) [b](../start.md)")
        .write("wiki/de/item/only.md", "Nur auf Deutsch.");
    assertThat(game.build().problems()).isEmpty();
    assertThat(SiteLinks.faults(game.site())).isEmpty();
    assertThat(page("de/guides/lore.html").select(".prose a").eachAttr("href"))
        .containsExactly("../tool/saw.html", "start.html");
    assertThat(page("de/item/only.html").select(".languages a").eachAttr("href"))
        .contains("../../index.html", "../../ja/index.html");
  }

  @Test
  void aTranslationIsAsSecretAsItsOriginal() {
    settings("languages:", "audience: players\nlanguages:");
    game.write("wiki/plan.md", "---\naudience: developers\n---\n![](plan.svg)")
        .write("wiki/plan.svg", "<svg>SECRET</svg>")
        .write("wiki/de/plan.md", "SECRET ![](plan2.svg) ![](../plan3.svg)")
        .write("wiki/plan3.svg", "<svg>SECRET</svg>")
        .write("wiki/fr/plan.md", "SECRET")
        .write("wiki/ja/renamed.md", "SECRET")
        .write("wiki/de/lore.md", "---\naudience: developers\n---\nSECRET")
        .write("wiki/de/plan2.svg", "<svg>SECRET</svg>")
        .write("wiki/soon.md", "---\ndraft: true\n---\nSoon.")
        .write("wiki/soon.ja.md", "SECRET");
    assertThat(game.build().problems())
        .extracting(problem -> problem.place().file())
        .containsExactly("wiki/de/lore.md", "wiki/fr/plan.md", "wiki/ja/renamed.md");
    assertThat(files()).noneMatch(file -> game.output(file).contains("SECRET"));
    assertThat(SiteLinks.faults(game.site())).isEmpty();
  }

  @Test
  void anOriginalInItsLanguagesFolderAlsoKeepsItsTranslationsBack() {
    settings("languages:", "audience: players\nexclude: [wiki/en/tool/saw.md]\nlanguages:");
    game.write("wiki/en/plan.md", "---\naudience: developers\n---\nSECRET")
        .write("wiki/fr/plan.md", "SECRET")
        .write("wiki/en/tool/saw.md", "SECRET")
        .write("wiki/de/tool/saw.md", "SECRET");
    assertThat(game.build().problems())
        .extracting(problem -> problem.place().file())
        .containsExactly("wiki/fr/plan.md");
    assertThat(files()).noneMatch(file -> game.output(file).contains("SECRET"));
  }

  @Test
  void aMisplacedTranslationIsReportedAtItsOwnFile() {
    assertThat(game.write("wiki/de/tool/hamer.md", "Schwer.").build().problems())
        .extracting(problem -> problem.place().file())
        .containsExactly("wiki/de/tool/hamer.md");
  }

  @Test
  void twoTranslationsThatDifferInTheirEndingAreReported() {
    assertThat(game.write("wiki/de/start.mdx", "Zweiter.").build().problems())
        .extracting(Problem::code, problem -> problem.place().file())
        .containsExactly(tuple("duplicate-page", "wiki/de/start.mdx"));
  }

  @Test
  void aSlotFindsTheGamesFilesFromAFurtherLanguageAndKeepsItsText() {
    settings("languages:", "theme: {slots: {footer: footer.html}}\nlanguages:");
    game.write(
        "footer.html",
        "<img src='{{ root }}assets/view.svg'><img src=\"{{ root }}assets/view.svg\">"
            + "<i style=\"background: url({{ root }}assets/view.svg)\">See \"assets/\".</i>");
    assertThat(game.build().problems()).isEmpty();
    assertThat(SiteLinks.faults(game.site())).isEmpty();
    assertThat(game.output("de/index.html"))
        .contains("url(../assets/view.svg)", "See \"assets/\".");
  }

  @Test
  void anEnginesTextsLeaveAloneAnEntryThatTheGameReplaces() {
    Game engine =
        Game.in(temp.resolve("engine"))
            .write("wiki.yml", "languages: [en, de]\ntexts: {de: de.yml}")
            .write("de.yml", "item.torch.description: Brennt.\nitem.rope.description: Hält.")
            .write("registries/items.yml", "torch: {}\nrope: {}")
            .write("engine/index.md", "# Manual");
    game.write("registries/items.yml", "torch: {description: Freezes.}")
        .with(request -> request.engine(engine.folder()))
        .build();
    assertThat(page("de/item/torch.html").select(".lead").text()).isEqualTo("Freezes.");
    assertThat(page("de/item/rope.html").select(".lead").text()).isEqualTo("Hält.");
  }

  @Test
  void anEnginesInventedLanguageIsStillALanguageInItsJar() {
    Game engine =
        Game.in(temp.resolve("engine"))
            .write("wiki.yml", "languages: [en, xx]\nmessages: {xx: {home: Xome}}")
            .write("engine/index.md", "# Manual")
            .write("engine/world.md", "# World")
            .write("engine/xx/world.md", "# Xorld");
    Path jar = temp.resolve("engine.jar");
    assertThat(SpawniteWiki.bundleIntoJar(engine.request(), jar).succeeded()).isTrue();
    game.with(request -> request.engine(jar)).build();
    assertThat(files()).contains("engine/world.html").noneMatch(file -> file.contains("xx/"));
  }

  @Test
  void englishNeedNotBeTheFirstLanguage() {
    game.delete("wiki/tool/axe.de.md").delete("wiki/de/start.md");
    settings("[en, de, ja]", "[de, en]");
    assertThat(game.build().problems()).isEmpty();
    assertThat(page("tool/axe.html").select("h1").text()).isEqualTo("Zimmeraxt");
    assertThat(page("en/tool/axe.html").select("h1").text()).isEqualTo("Woodcutter");
  }

  @Test
  void englishAsAFurtherLanguageTranslatesTheHeadingOfARelationsColumn() {
    game =
        Game.in(temp.resolve("plain"))
            .write("tools.yml", "axe: {}\nhammer: {target: axe}")
            .write(
                "wiki.yml",
                """
                languages: [de, en]
                kinds:
                  tool:
                    from: tools.yml
                    columns: [repariert]
                    links: [{at: target, kind: tool, relation: {de: repariert, en: mends}}]
                """);
    game.build();
    assertThat(page("en/tool/index.html").select("thead th").eachText()).endsWith("Mends");
  }

  @Test
  void oneLanguageAloneIsBuiltAtTheRoot() {
    game.with(request -> request.lang("de_DE")).build();
    assertThat(page("tool/axe.html").select("main").text()).contains("Zimmeraxt", "Sie wiegt");
    assertThat(files()).noneMatch(file -> file.matches("(de|ja)/.*"));
    assertThat(page("index.html").select(".languages")).isEmpty();
    assertThat(SiteLinks.faults(game.site())).isEmpty();
    assertThat(SpawniteWiki.query(game.request(), "zimmer", null).text())
        .contains("Zimmeraxt", "wiki/tool/axe.de.md");
  }

  @Test
  void withoutLanguagesAFolderOfThatNameHoldsGuides() {
    game =
        Game.in(temp.resolve("plain"))
            .write("wiki.yml", "title: '{{ 7 * 7 }}'")
            .write("wiki/de/a.md", "A.")
            .write("wiki/b.de.md", "B.");
    game.build();
    assertThat(files()).contains("guides/de/a.html", "guides/b-de.html");
    assertThat(page("index.html").title()).isEqualTo("49");
  }

  @Test
  void aRebuildEqualsACleanBuildAndAnErrorInAnyLanguageWritesNothing() {
    game.build();
    Map<String, String> before = Game.digests(game.site());
    game.write("wiki/lore.md", "Other.").write("lang/de_de.json", "{");
    assertThat(game.tryBuild().problems())
        .filteredOn(problem -> problem.severity() == Severity.ERROR)
        .extracting(problem -> problem.place().file())
        .containsExactly("lang/de_de.json");
    assertThat(Game.digests(game.site())).isEqualTo(before);
    game.delete("lang/de_de.json").write("wiki/ja/lore.md", "[Nowhere](nowhere.md)");
    settings("[en, de, ja]", "[en, ja]");
    assertThat(
            SpawniteWiki.build(game.request().toBuilder().strict(true).build(), game.site())
                .succeeded())
        .isFalse();
    assertThat(Game.digests(game.site())).isEqualTo(before);
    game.delete("wiki/ja/lore.md");
    game.delete("wiki/tool/axe.de.md").delete("wiki/de/start.md").delete("wiki/lore.md").build();
    Path clean = temp.resolve("clean");
    SpawniteWiki.build(game.request(), clean);
    assertThat(Game.digests(game.site())).isEqualTo(Game.digests(clean));
  }

  @Test
  void aMissingKeyGivesOneMessageAndCheckCountsIt() {
    game.write("lang/de_de.json", "{\"tools\": \"Werkzeuge\", \"tool.hammer\": \"Hammer\"}");
    assertThat(game.build().problems())
        .extracting(Problem::code, Problem::message)
        .containsExactly(
            tuple(
                "missing-translation",
                "the language de lacks 2 of the 4 texts that the wiki shows: tool.axe, tool.saw"));
    assertThat(page("de/tool/axe.html").select("h1").text()).isEqualTo("Woodcutter");
    assertThat(game.check().translations())
        .containsExactly(
            new CheckResult.Translation("de", 3, 2, 4, List.of("tool.axe", "tool.saw")),
            new CheckResult.Translation("ja", 3, 0, 4, List.of()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[en, de, ja]|[en, de, jp]|there is no language \"jp\"",
        "[en, de, ja]|[en, de, DE]|de is listed twice",
        "texts: lang/{lang}.json|texts: {en: lang/en_us.json, de: lang/de_de.json}|there are no texts in the language \"ja\"",
        "texts: lang/{lang}.json|texts: {en: lang/en_us.json, de: lang/de_de.json, ja: ja.json}|no file matches \"ja.json\"",
        ", ja: 重さ||this label has no text in ja",
        "relations:|messages: {de: {hom: Start}}\\nrelations:|the site has no message \"hom\"",
        "relations:|messages: {dr: {home: Start}}\\nrelations:|\"dr\" is not one of the site's languages, so its messages are ignored",
        "relations:|messages: {de: de.properties}\\nrelations:|there is no file \"de.properties\"",
        "kinds:|kinds:\\n  de: {from: tools.yml}|the kind de and a language both need the folder de/"
      })
  void eachFaultGivesOneMessage(String from, String to, String message) {
    settings(from, to == null ? "" : to.replace("\\n", "\n"));
    game.delete("wiki/tool/axe.de.md");
    assertThat(game.tryBuild().problems())
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.message()).isEqualTo(message);
              assertThat(problem.place().file()).isEqualTo("wiki.yml");
            });
  }

  @Test
  void anUnknownTagInTheRequestNamesTheLanguages() {
    game.with(request -> request.lang("fr"));
    assertThat(game.tryBuild().problems())
        .extracting(Problem::message, Problem::hint)
        .containsExactly(
            tuple(
                "this wiki has no language \"fr\"",
                "name one of en, de, ja, or add it to languages in wiki.yml"));
  }

  @Test
  void messagesChangeOurWordsAndAddALanguage() {
    game =
        Game.in(temp.resolve("plain"))
            .write("wiki/a.md", "A.")
            .write("sv.properties", "home = Hem")
            .write(
                "wiki.yml",
                "languages: [en, de, sv, ar]\nmessages: {guides: {de: Tipps}, sv: sv.properties, en: {home: Camp}}");
    assertThat(game.build().problems())
        .extracting(Problem::code)
        .containsExactly("missing-translation", "missing-translation");
    assertThat(page("index.html").select(".sidebar").text()).startsWith("Camp Guides");
    assertThat(page("de/index.html").select(".sidebar").text()).startsWith("Startseite Tipps");
    assertThat(page("sv/index.html").select(".sidebar").text()).startsWith("Hem Guides");
    assertThat(page("ar/index.html").selectFirst("html").attr("dir")).isEqualTo("rtl");
  }

  @Test
  void textsTranslateRegistriesByNameAndLabelsByWording() {
    game =
        Game.in(temp.resolve("plain"))
            .write("registries/items.yml", "rope: {maxLength: 3}")
            .write("wiki.yml", "audience: players\nlanguages: [en, de]\ntexts: {de: de.yml}")
            .write("de.yml", "item.rope.title: Seil\nMax length: Höchstlänge");
    assertThat(game.build().problems()).isEmpty();
    assertThat(page("de/item/rope.html").select("main").text()).contains("Seil", "Höchstlänge");
    assertThat(page("item/rope.html").select("main").text())
        .contains("Rope", "Max Length")
        .doesNotContain("Seil");
  }

  @Test
  void anEnginesTranslationsTravelInItsJar() {
    Game engine =
        Game.in(temp.resolve("engine"))
            .write(
                "wiki.yml",
                "languages: [en, de]\ntexts: {de: de.yml}\nkinds: {spell: {title: {en: Spell, de: Zauber}, from: spells.yml}}")
            .write("de.yml", "trait.health.title: Leben\nspell.fire.title: Feuer")
            .write("spells.yml", "fire: {}")
            .write("registries/traits.yml", "health: {wiki: /engine/world/#traits}")
            .write("engine/index.md", "# Manual")
            .write("engine/world.md", "# World\n\n## Traits\n\nData.")
            .write("engine/de/world.md", "# Welt\n\n## Merkmale\n\nDaten. ![](welt.svg)")
            .write("engine/de/welt.svg", "<svg/>");
    Path jar = temp.resolve("engine.jar");
    assertThat(SpawniteWiki.bundleIntoJar(engine.request(), jar).problems()).isEmpty();
    Path fromFolder = temp.resolve("from-folder");
    WikiRequest bare = game.request();
    SpawniteWiki.build(bare.toBuilder().engine(engine.folder()).build(), fromFolder);
    assertThat(game.with(request -> request.engine(jar)).build().problems()).isEmpty();
    assertThat(page("de/trait/health.html").select("main").text()).contains("Leben", "Daten.");
    assertThat(page("de/spell/fire.html").select(".heading").text()).contains("Feuer", "Zauber");
    assertThat(page("ja/engine/world.html").select(".untranslated, h1").eachText())
        .hasSize(2)
        .contains("World");
    assertThat(SiteLinks.faults(game.site())).isEmpty();
    assertThat(Game.digests(game.site()).keySet()).isEqualTo(Game.digests(fromFolder).keySet());

    game =
        Game.in(temp.resolve("german"))
            .write("wiki.yml", "lang: de")
            .with(request -> request.engine(jar));
    game.build();
    assertThat(page("engine/world.html").select("h1").text()).isEqualTo("Welt");
  }

  @Test
  void whatsNewAndDiffAreInTheLanguageAlsoAgainstAVersionThatLacksIt() {
    Game before =
        TranslatedGame.in(temp.resolve("before"))
            .write("tools.yml", "axe: {weight: 2.5}\nhammer: {weight: 10.25}\nsaw: {weight: 2}");
    before.build();
    Path english = temp.resolve("english");
    SpawniteWiki.build(before.request().toBuilder().lang("en").build(), english);
    WikiRequest plain = game.request();
    for (Path baseline : List.of(before.folder(), before.site(), english)) {
      SpawniteWiki.build(plain.toBuilder().baseline(baseline).build(), game.site());
      assertThat(page("de/whats-new.html").select(".prose").text())
          .contains("Werkzeuge", "Zimmeraxt Gewicht: 2,5 kg → 1,5 kg", "Repariert Zimmeraxt")
          .doesNotContain("Woodcutter", "Äxtesäge");
    }
    TextResult notes =
        SpawniteWiki.diff(
            plain.toBuilder().lang("de").build(),
            before.site(),
            game.folder(),
            null,
            DiffFormat.MARKDOWN);
    assertThat(notes.text()).contains("2 Einträge", "**Zimmeraxt**", "Repariert");
  }

  @Test
  void anAgentReadsAndWritesInItsLanguageAndLeavesTheOriginal() {
    WikiTools tools = new WikiTools(game.request().toBuilder().lang("ja").build());
    assertThat(tools.search("Woodcutter", null, 1)).contains("木こりの斧");
    assertThat(tools.writePage("tool", "axe", "斧です。")).contains("wiki/ja/tool/axe.md");
    assertThat(tools.read("tool/axe", 1)).contains("斧です。");
    assertThat(tools.read("wiki/tool/axe.md", 1)).startsWith("It weighs");
  }
}
