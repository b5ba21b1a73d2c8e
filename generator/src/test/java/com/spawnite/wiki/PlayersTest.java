package com.spawnite.wiki;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.SiteLinks;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayersTest {
  private static final String SETTINGS =
      """
      audience: players
      twins: true
      siteUrl: https://example.org/
      relations: {needs: used in, makes: made by}
      kinds:
        gun:
          properties:
            dps: {label: Damage per second, digits: 1, better: higher}
            reloadTime: {label: Reload, unit: s, better: lower, group: Handling}
            critChance: {format: percent}
            debug: Debug
          links: [{at: debug, kind: cheat}]
          groupBy: era
          columns: [dps, reloadTime, made by]
        recipe:
          inline: true
          template: templates/recipe.md
          links:
            - {at: needs.$keys, amount: $value, kind: item, relation: needs}
            - {at: makes, kind: gun, relation: makes}
        cheat: {audience: developers}
      """;

  @TempDir Path folder;

  private Game game(String name) {
    return Game.in(folder.resolve(name))
        .write("wiki.yml", SETTINGS)
        .write(
            "registries/guns.yml",
            """
            stormLantern: {dps: 12.345, reloadTime: 2, critChance: 0.075, era: Old, tuning: hushKey}
            storm-rifle: {dps: 30, reloadTime: 1, era: New, debug: hushMode}
            stormRifle: {dps: 30, reloadTime: 3, era: Old}
            """)
        .write(
            "registries/items.yml",
            "ironBar: {source: src/hushFile.ts, maxStack: 5, stacks: true, model: 'core:iron', ore_id: 3}")
        .write(
            "registries/recipes.yml",
            "forge: {needs: {ironBar: 2}, makes: stormLantern, note: '*a* <b> [[x]]'}")
        .write("registries/cheats.yml", "hushMode: {description: Hush.}\ngodMode: {}")
        .write("registries/traits.yml", "hushTrait: {}")
        .write(
            "templates/recipe.md",
            """
            Note: {{ properties.note }}

            {{ page }}

            {% for link in links.needs %}- {{ link.amount }} of [[{{ link.id }}]]
            {% endfor %}""")
        .write("wiki/recipe/forge.md", "Written by hand.")
        .write("wiki/cheat/hushMode.md", "Hush page.")
        .write(
            "wiki/hush-notes.md",
            "---\naudience: developers\ntags: [hush]\n---\n![](hush.png) [[gun:stormLantern]]")
        .write("wiki/hush.png", "hush")
        .write(
            "wiki/tips.md",
            "Reloads in :value[gun:stormLantern]{reloadTime}. See [our notes](hush-notes.md) and [[cheat:godMode|a cheat]].");
  }

  private static Document page(Game game, String file) {
    return Jsoup.parse(game.output(file));
  }

  @Test
  void noFileHoldsWhatIsForDevelopers() {
    Game before =
        game("before")
            .write("registries/cheats.yml", "hushMode: {}\nhushGone: {}\ngodMode: {}")
            .write("registries/guns.yml", "stormLantern: {dps: 10, reloadTime: 2, tuning: hushOld}")
            .write("wiki/hush-old.md", "---\naudience: developers\n---\nHush.");
    Game game = game("game").with(request -> request.baseline(before.folder()));
    assertThat(game.build().problems()).isEmpty();

    assertThat(filesWith("hush", game)).isEmpty();
    assertThat(page(game, "whats-new.html").text()).contains("Damage per second: 10.0 → 12.3");
    Document tips = page(game, "guides/tips.html");
    assertThat(tips.select(".prose").text())
        .isEqualTo("Reloads in 2 s. See our notes and a cheat.");
    assertThat(tips.select(".prose a, .broken, .guide-file").eachText()).containsExactly("2 s");
    assertThat(SiteLinks.faults(game.site())).isEmpty();

    game.with(request -> request.audience("developers")).build();
    assertThat(filesWith("hush", game)).contains("wiki.json", "whats-new.html", "llms.txt");
  }

  @Test
  void aManualsOwnNavigationNamesNoHiddenPage() {
    Game game =
        Game.in(folder)
            .write("wiki.yml", "audience: players\npages: docs")
            .write(
                "docs/SUMMARY.md",
                "- [Start](start.md)\n- [Hush label](cheats.md)\n- Hush group\n  - [Hush too](debug.md)\n")
            .write("docs/start.md", "Welcome.")
            .write("docs/cheats.md", "---\naudience: developers\n---\nHush.")
            .write("docs/debug.md", "---\naudience: developers\n---\nHush.");
    assertThat(game.build().problems()).isEmpty();

    assertThat(page(game, "guides/start.html").select(".sidebar").text()).contains("Start");
    assertThat(filesWith("hush", game)).isEmpty();
  }

  @Test
  void anEntryReadsInWords() {
    Game game = game("game");
    game.build();
    Document gun = page(game, "gun/storm-lantern.html");

    assertThat(gun.select(".infobox").text())
        .isEqualTo(
            "Damage per second 12.3 no. 3 of 3 Crit Chance 7.5% Handling Reload 2 s no. 2 of 3");
    assertThat(gun.select(".related:has(> h2:containsOwn(Made by)) .inline-card .prose").eachText())
        .containsExactly("Note: *a* <b> [[x]]", "Written by hand.", "2 of Iron Bar");
    assertThat(gun.select("meta[property=og:title]").attr("content")).isEqualTo("Storm Lantern");
    assertThat(gun.select(".missing-page, .map-copy, .copy, [data-file]")).isEmpty();
    assertThat(page(game, "item/iron-bar.html").select(".infobox").text())
        .isEqualTo("Max Stack 5 Stacks Yes");
  }

  @Test
  void aKindIsGroupedAndAColumnCanBeARelation() {
    Game game = game("game");
    game.build();
    Document guns = page(game, "gun/index.html");

    assertThat(guns.select("thead th").eachText())
        .containsExactly("Gun", "Damage per second", "Reload (s)", "Made by");
    assertThat(guns.select("tbody tr:contains(Lantern) td").eachText())
        .containsExactly("12.3", "2", "Forge");
    assertThat(guns.select(".gallery-title").eachText()).containsExactly("Old", "New");
    assertThat(guns.select(".gallery a").eachAttr("href"))
        .containsExactly("storm-lantern.html", "stormRifle~20.html", "storm-rifle.html");
  }

  @Test
  void twinsAreWrittenOnlyOnRequest() {
    Game game = game("game").write("wiki.yml", SETTINGS.replace("twins: true", ""));
    game.build();

    assertThat(Game.snapshot(game.site()).keySet())
        .noneMatch(file -> file.endsWith(".md") || file.equals("llms.txt"));
    assertThat(SiteLinks.faults(game.site())).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{% if %}",
        "{{ 1 | nonsense }}",
        "{{ title.getClass() }}",
        "{% for i in 1..9999 %}{% for j in 1..9999 %}{% endfor %}{% endfor %}",
        "{% include 'x' %}"
      })
  void aFaultyTemplateGivesItsFileAndLine(String fault) {
    Game game = game("game").write("templates/recipe.md", "Fine.\n" + fault);

    assertThat(game.problems())
        .singleElement()
        .satisfies(
            problem ->
                assertThat(problem.code() + " " + problem.place())
                    .isEqualTo("invalid-template templates/recipe.md:2"));
  }

  @Test
  void aMisspeltDeclarationIsReported() {
    Game game =
        game("game")
            .write(
                "wiki.yml",
                SETTINGS.replace("critChance:", "critChanse:").replace("unit: s", "units: s"));

    assertThat(game.problems())
        .extracting(problem -> problem.code())
        .containsExactlyInAnyOrder("unknown-setting", "unknown-property");
  }

  private static List<String> filesWith(String word, Game game) {
    return Game.snapshot(game.site()).entrySet().stream()
        .filter(
            file ->
                (file.getKey() + new String(file.getValue(), UTF_8))
                    .toLowerCase(Locale.ROOT)
                    .contains(word))
        .map(Map.Entry::getKey)
        .toList();
  }
}
