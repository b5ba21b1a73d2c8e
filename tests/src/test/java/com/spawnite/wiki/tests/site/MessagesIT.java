package com.spawnite.wiki.tests.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Builds a game whose own words are all Greek, with a marked copy of the messages in which every
 * letter is Greek too. Any Latin word that a reader then sees did not come from the message file.
 */
class MessagesIT extends Reading {
  private static final String LANGUAGE = "qps";
  private static final List<String> SPOKEN =
      List.of("aria-label", "title", "placeholder", "data-tip", "alt");

  /** Paths, code names and the keys of built-in registries are the game's data, not our words. */
  private static final String DATA =
      ".comparison option + option, "
          + "code, pre, template, dt, .path, .missing-page, .source, .copy[data-tip], th";

  @TempDir static Path folder;
  private static Game game;

  @BeforeAll
  static void build() throws IOException {
    Properties marked = new Properties();
    Messages.ENGLISH
        .own()
        .forEach((key, text) -> marked.put(key, text.replaceAll("[A-Za-z]", "ξ")));
    StringWriter file = new StringWriter();
    marked.store(file, null);
    Game engine =
        Game.in(folder.resolve("engine"))
            .write("registries/traits.yml", "ζωή: {fields: {α: 1}, wiki: /engine/α/}\nάλλο: {}")
            .write("registries/effects.yml", "θεραπεία: {changes: [ζωή]}")
            .write("registries/kinds.yml", "trait: {wiki: /engine/α/}")
            .write("engine/α.md", "Πρώτο.\n\n## Δεύτερο\n")
            .write("engine/β/γ.md", "Τρίτο.");
    Game before =
        Game.in(folder.resolve("before"))
            .write("registries/items.yml", "σχοινί: {τιμή: 1, β: 2}\nπαλιό: {}");
    game =
        Game.in(folder.resolve("game"))
            .write(
                "wiki.yml",
                "title: Παιχνίδι\nlang: "
                    + LANGUAGE
                    + "\nsiteUrl: https://example.org/\nmessages: {qps: words.properties}")
            .write("words.properties", file.toString())
            .write(
                "registries/items.yml",
                IntStream.range(0, 210)
                    .mapToObj(
                        i -> "α" + i + ": {τιμή: " + i + ", use: {effects: [{type: θεραπεία}]}}\n")
                    .collect(
                        Collectors.joining(
                            "", "σχοινί: {τιμή: 2, κενό: [], description: Γερό.}\n", "")))
            .write("registries/scenes.yml", "λίμνη: {}")
            .write(
                "registries/machines.yml",
                "πόρτα: {initial: α, states: {α: {wait: {seconds: 1, then: α}}}}")
            .write("registries/world.json", "{\"entities\": {\"1\": {\"ζωή\": {\"α\": 1}}}}")
            .write("wiki/index.md", "Αρχή.")
            .write("wiki/item/χαμένο.md", "Ορφανό.")
            .write(
                "wiki/οδηγός.md",
                """
                ---
                tags: [ετικέτα]
                ---
                ## Τίτλος

                [[item:σχοινί|Σχοινί]][^1]

                - [x] Έγινε
                - [ ] Όχι

                > [!TIP]
                > Συμβουλή.

                ```
                1
                ```

                ::map[item:σχοινί]

                [^1]: Σημείωση.
                """)
            .write("wiki/φάκελος/άλλος.md", "Άλλος.")
            .with(request -> request.engine(engine.folder()).baseline(before.folder()));
    game.build();
  }

  @Test
  void noPageHasAWordOfItsOwn() {
    List<String> pages =
        Game.snapshot(game.site()).keySet().stream()
            .filter(file -> file.endsWith(".html"))
            .toList();

    assertThat(pages).contains("404.html", "whats-new.html", "tags/index.html");
    assertThat(pages.stream().flatMap(page -> latinWords(game.output(page))).distinct()).isEmpty();
  }

  @Test
  void noScriptHasAWordOfItsOwn() {
    String root = publish(game.site());
    Page page = tabs.open(root + "item/index.html", options -> {});
    page.locator(".comparison input").fill("α1");
    expect(page, ".comparison-count").containsText("111");
    page.locator(".search input").fill("σχοινί");
    expect(page, ".result").not().hasCount(0);
    assertThat(latinWords(page.content())).isEmpty();

    page.navigate(game.pageOf("item:σχοινί").toUri().toString());
    page.locator(".heading .copy").click();
    expect(page, ".toast").not().isEmpty();
    page.locator(".missing-page").click();
    assertThat(latinWords(page.content())).isEmpty();

    page.navigate(root + game.wiki().guides().items().get(0).url().url());
    expect(page, ".code .copy").isAttached();
    assertThat(latinWords(page.content())).isEmpty();
  }

  private static Stream<String> latinWords(String html) {
    Document document = Jsoup.parse(html);
    document.select(DATA).remove();
    StringBuilder seen = new StringBuilder(document.text());
    for (Element element : document.getAllElements()) {
      SPOKEN.forEach(name -> seen.append(' ').append(element.attr(name)));
    }
    return Pattern.compile("[A-Za-z]+").matcher(seen).results().map(word -> word.group());
  }
}
