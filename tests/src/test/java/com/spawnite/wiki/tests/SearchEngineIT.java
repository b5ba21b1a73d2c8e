package com.spawnite.wiki.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.spawnite.wiki.internal.emit.search.WikiSearch;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Tier;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Holds the browser's search and Java's together. */
class SearchEngineIT {
  private static final String[] ODD_WORDS = {
    "cooldownSeconds",
    "HTTPServer",
    "vec3Scale",
    "core.move",
    "Épée",
    "Straße",
    "ΟΔΟΣ",
    "İstanbul",
    "这瓶药水能恢复生命值",
    "ポーションで回復",
    "물약을",
    "𠮷野家",
    "🔥burn",
    "ﬁre",
    "Ｗｉｄｅ",
    "зелье",
    "हिन्दी",
    "don't",
    "snake_case",
    "co-op",
    "Mor’dath-Éa",
    "C++",
    "c#-like",
    "药C#",
    "berry",
    "berries",
    "wolves",
    "e\u0301clair",
    "x".repeat(70),
    "constructor",
    "__proto__",
    "&lt;/script&gt;"
  };
  private static final String DESCRIBE =
      """
      async (typed) => {
        const found = await spawniteSearch.query(typed, {limit: 20});
        return [
          `${found.entryCount} ${found.sectionCount} ${"excerpt" in (found.results[0] ?? {})}`,
          ...found.entries.map((e) => `${e.url} ${e.kindTitle} ${e.title} ${e.tier} ${e.guess}`),
          ...found.sections.map((s) => `${s.guess} ${s.url} ${s.title} ${s.heading} ${s.excerpt.map((p) => p.text).join("")}`),
        ];
      }""";

  @RegisterExtension final Tabs tabs = new Tabs();
  @TempDir Path folder;
  private final Random random = new Random(7);

  @Test
  void theBrowserAndJavaGiveTheSameResults() {
    Game game = Game.meadow(folder.resolve("My Games #2"));
    Map<String, Object> quests = new LinkedHashMap<>();
    for (int i = 0; i < 300; i++) {
      quests.put(word() + "-" + i, Map.of("description", words(6), "reward", words(2)));
      game.write(
          "wiki/notes/n" + i + ".md",
          "# " + words(2) + "\n\n" + words(90) + "\n\n## " + words(2) + "\n\n" + words(150));
    }
    game.write("wiki/aliased.md", "---\naliases: [Second name]\n---\n# First");
    game.write("registries/quests.json", Json.compact(quests)).build();
    assertThat(game.site().resolve("search/terms/4.js")).as("several shards").exists();
    WikiSearch java = new WikiSearch(game.wiki());
    Page page = open(game);

    List<String> queries = new ArrayList<>(List.of(ODD_WORDS));
    queries.addAll(
        List.of(
            "",
            "potoin",
            "Potion",
            "kind:item",
            "KIND:Quests ba",
            "kind:s health",
            "kind:",
            "药水",
            "值",
            "물",
            "odos οδος",
            "istanbul",
            "seconds",
            "?",
            "b",
            "max health",
            "coop",
            "mordathea",
            "wolf",
            "potions",
            "ba ba",
            "itmes",
            "stone haert",
            "secnod name"));
    for (int i = 0; i < 80; i++) {
      String typed = words(1 + i % 3);
      queries.add(
          i % 2 == 0 ? typed : typed.substring(0, typed.offsetByCodePoints(typed.length(), -1)));
    }
    for (int i = 0; i < 60; i++) {
      queries.add(words(1 + i % 2).replaceFirst("[aeo]", i % 3 == 0 ? "" : "u"));
    }
    int withGuesses = 0;
    int withSections = 0;
    for (String typed : queries) {
      WikiSearch.Results expected = java.search(typed, node -> true, 20, 10);
      assertThat(page.evaluate(DESCRIBE, typed)).as(typed).isEqualTo(describe(expected));
      withSections += expected.sections().isEmpty() ? 0 : 1;
      withGuesses += expected.sections().stream().anyMatch(WikiSearch.Hit::isGuess) ? 1 : 0;
    }
    assertThat(withGuesses).isGreaterThan(10);
    assertThat(withSections).isGreaterThan(80);
  }

  @Test
  void marksWhatMatchedAndReadsTheIndexAgainAfterAReset() {
    Game game = Game.in(folder).write("wiki/index.md", "Set cooldownSeconds. 这瓶药水能恢复。");
    game.build();
    Page page = open(game);
    String marked =
        "async (typed) => (await spawniteSearch.query(typed)).sections.flatMap((s) => s.excerpt).map((p) => p.hit ? `[${p.text}]` : p.text).join('')";

    assertThat(page.evaluate(marked, "sec 药水")).isEqualTo("Set cooldown[Seconds]. 这瓶[药水]能恢复。");
    game.write("wiki/index.md", "A second text, a two-handed co-op berry.").build();
    page.evaluate("spawniteSearch.reset()");
    assertThat(page.evaluate(marked, "sec two coop berries"))
        .isEqualTo("A [second] text, a [two]-handed [co-op] [berry].");
  }

  private Page open(Game game) {
    game.write(
        "target/dist/wiki/probe.html",
        "<!doctype html><meta charset=utf-8><script src=search/engine.js></script>");
    return tabs.open(game.site().resolve("probe.html"));
  }

  private static List<String> describe(WikiSearch.Results found) {
    List<String> lines =
        new ArrayList<>(
            List.of(
                found.entryCount() + " " + found.sectionCount() + " " + found.isSectionFirst()));
    for (EntryNode entry : found.entries()) {
      int tier = List.of(Tier.values()).indexOf(entry.tier()) + 1;
      lines.add(
          entry.url().url()
              + " "
              + entry.kind().title()
              + " "
              + entry.title()
              + " "
              + tier
              + " "
              + found.guesses().contains(entry));
    }
    for (WikiSearch.Hit hit : found.sections()) {
      String url =
          OutputPath.HOME.linkTo(hit.node().url(), hit.anchor().isEmpty() ? null : hit.anchor());
      lines.add(
          hit.isGuess()
              + " "
              + String.join(" ", url, hit.node().title(), hit.heading(), hit.excerpt()));
    }
    return lines;
  }

  private String words(int count) {
    return Stream.generate(this::word).limit(count).collect(Collectors.joining(" "));
  }

  private String word() {
    if (random.nextInt(12) == 0) {
      return ODD_WORDS[random.nextInt(ODD_WORDS.length)];
    }
    StringBuilder word = new StringBuilder();
    for (int i = random.nextInt(4); i >= 0; i--) {
      word.append("bbbdkT".charAt(random.nextInt(6))).append("aeo".charAt(random.nextInt(3)));
    }
    return word.toString();
  }
}
