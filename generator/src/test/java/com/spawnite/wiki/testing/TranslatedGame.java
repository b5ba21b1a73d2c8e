package com.spawnite.wiki.testing;

import java.nio.file.Path;

/** A small game in English, German and Japanese. */
public final class TranslatedGame {
  public static final String SETTINGS =
      """
      title: {en: Meadow, de: Wiese, ja: 草原}
      languages: [en, de, ja]
      texts: lang/{lang}.json
      kinds:
        tool:
          title: {en: Tool, de: Werkzeug, ja: 道具}
          plural: "{{ text('tools') }}"
          from: tools.yml
          fields: {title: "{{ text('tool.' ~ _key) }}", image: "art/{$key}.svg"}
          properties:
            weight: {label: {en: Weight, de: Gewicht, ja: 重さ}, unit: kg}
          columns: [weight, mends]
          links:
            - {at: mends, kind: tool, relation: {en: mends, de: repariert, ja: 直す}}
      relations:
        mends: {en: mended by, de: repariert von, ja: 修理する道具}
      """;

  private static final String PICTURE =
      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'/>";
  private static final String FILLER = "Text.\n\n".repeat(60);

  private TranslatedGame() {}

  public static Game in(Path folder) {
    return Game.in(folder)
        .write("wiki.yml", SETTINGS)
        .write(
            "tools.yml",
            "axe: {weight: 1.5}\nhammer: {weight: 10.25, mends: axe}\nsaw: {weight: 2}")
        .write("lang/en_us.json", texts("Tools", "Woodcutter", "Hammer", "Saw"))
        .write("lang/de_de.json", texts("Werkzeuge", "Zimmeraxt", "Hammer", "Äxtesäge"))
        .write("lang/ja_jp.json", texts("道具一覧", "木こりの斧", "金槌", "のこぎり"))
        .write("art/axe.svg", PICTURE)
        .write("art/hammer.svg", PICTURE)
        .write("art/saw.svg", PICTURE)
        .write("wiki/view.svg", PICTURE)
        .write(
            "wiki/tool/axe.md",
            "It weighs :value{weight}. See [the start](../start.md#first-steps).")
        .write(
            "wiki/tool/axe.de.md",
            "Sie wiegt :value{weight}. Siehe [den Anfang](../start.de.md#erste-schritte).")
        .write(
            "wiki/start.md",
            "---\ntags: [help]\n---\n# Getting started\n\n![](view.svg) [[tool:axe]]\n\n"
                + FILLER
                + "## First steps\n\n"
                + FILLER)
        .write(
            "wiki/de/start.md",
            "# Der Anfang\n\n![](view.svg) [[tool:axe]]\n\n"
                + FILLER
                + "## Erste Schritte\n\n"
                + FILLER)
        .write(
            "wiki/lore.md",
            "# Lore\n\nRead [[Getting started]] and [its steps](start.md#first-steps).");
  }

  private static String texts(String tools, String axe, String hammer, String saw) {
    return "{\"tools\": \"%s\", \"tool\": {\"axe\": \"%s\", \"hammer\": \"%s\", \"saw\": \"%s\"}}"
        .formatted(tools, axe, hammer, saw);
  }
}
