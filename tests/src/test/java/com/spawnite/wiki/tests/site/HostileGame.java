package com.spawnite.wiki.tests.site;

import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A game that has markup, quotes, and Mermaid's and Pebble's syntax in every field. */
final class HostileGame {
  /** Any element that this makes has the class {@code injected}. */
  static final String MARKUP =
      "\"'></script></title></template></pre><img class=injected src=x onerror=alert(1)> &amp; {{7*7}} \")]-->x[`y`]|#quot; %%{init:{}}%% \\";

  static final String KIND = text("kind");
  static final String ENTRY = KIND + ":" + text("name");

  private HostileGame() {}

  /** Returns what a field holds. */
  static String text(String field) {
    return field + " " + MARKUP;
  }

  static Game in(Path folder) {
    Game before =
        Game.in(folder.resolveSibling("before"))
            .write("registries/wiki.json", fill(DUMP.replace("$value", "$old")));
    return Game.in(folder)
        .with(request -> request.baseline(before.folder()))
        .write(
            "wiki.yml",
            fill("""
            title: $site
            description: $about
            sourceUrl: "https://code.example/a'b/{path}?c&amp;d"
            relations: { $relation: $reverse }
            theme: { slots: { footer: footer.peb } }
            """)
                .replaceAll("((?:site|about|everse) .*?)\\{\\{7", "$1{{ '{{' }}7"))
        .write("footer.peb", "{{ site.title }} {{ page.title }}")
        .write("registries/wiki.json", fill(DUMP))
        .write("registries/scenes.json", fill("{$scene: {}}"))
        .write(
            "registries/machines.json",
            fill(
                """
            {"lock": {"initial": $state, "states": {
              $state: {"on": {$event: "open"}}, "open": {"when": [[$guard, $nowhere]]}}}}"""))
        .write(
            "registries/world.json",
            fill(
                """
            {"scene": $scene, "entities": {$key: {$trait: {$field: $held}}},
             "tree": [{"name": $row, "entity": $key, "children": [{"name": $child}]}]}"""))
        .write(
            "wiki/it's & {{7}} #1/a &amp; b.md",
            fill(
                    """
            ---
            title: $guide
            description: $lead
            tags: [$tag]
            sidebar: { label: $label }
            ---
            """)
                + "\n## ``"
                + text("heading")
                + " ``\n\nSee [[thing:plain]].\n\n::map[thing:plain]\n\n"
                + "```html title=\"<img class=injected>\"\n"
                + text("code")
                + "\n```\n");
  }

  private static final String DUMP =
      """
      {"kinds": [{"name": $kind, "description": $purpose}],
       "entries": [
        {"kind": $kind, "name": $name, "title": $title, "description": $description, "phase": $phase,
         "source": $source, "page": $route, "usedBy": [$key],
         "properties": {$property: $value, "list": [$element]},
         "links": [{"kind": "thing", "name": "plain", "relation": $relation}]},
        {"kind": $kind, "name": "other", "parent": {"kind": "thing", "name": "plain"}, "properties": {$property: 1}},
        {"kind": "thing", "name": "plain"}]}""";

  /** Puts a quoted text in place of each {@code $field}. */
  private static String fill(String template) {
    return Pattern.compile("\\$(\\w+)")
        .matcher(template)
        .replaceAll(field -> Matcher.quoteReplacement(Json.compact(text(field.group(1)))));
  }
}
