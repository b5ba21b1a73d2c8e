package com.spawnite.wiki;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.preset.godot.Godot;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.Settings;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.testing.Game;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Workbooks, CastleDB, atlases, and the formats of translations. */
class GameFormatsTest {
  private static final String PO =
      """
      msgid ""
      msgstr "Language: de\\n"

      #, fuzzy
      msgid "a"
      msgstr "Maybe"

      msgctxt "verb"
      msgid "b"
      msgstr ""
      "Say \\"hi"
      "\\""
      msgid "c"
      msgid_plural "cs"
      msgstr[0] "One"
      msgstr[1] "Two"
      #~ msgid "d"
      #~ msgstr "Old"
      """;
  private static final String FTL =
      """
      # Note
      -brand = Tide
      a = { -brand } of
          { $who } {"{"}
          .desc = Wet
      b = { $n ->
          [one] One
         *[other] Many { a.desc }
      }!
      """;
  private static final String TRES =
      """
      [gd_resource type="Resource" format=3]
      [ext_resource type="Script" path="res://a.gd" id="1"]
      [sub_resource type="Resource" id="s"]
      x = SubResource("s")
      [resource]
      script = ExtResource("1")
      name = "A"
      list = Array[int]([1, -2.5e3, {"k": Vector2(1, 2)}, SubResource("s")])
      """;

  @TempDir Path folder;

  private Object read(String name, String text) {
    Game.in(folder).write(name, text);
    return DataFiles.read(
        new FolderTree(folder), new SourcePath(name), Limits.DEFAULT, new Problems());
  }

  @Test
  void gettextAndFluent() {
    assertThat(read("a.po", PO)).isEqualTo(Map.of("verb|b", "Say \"hi\"", "c", "One"));
    assertThat(read("a.ftl", FTL))
        .isEqualTo(Map.of("a", "Tide of\n… {", "a.desc", "Wet", "b", "Many Wet!"));
    assertThatThrownBy(() -> read("a.ftl", "x = 1\na = { b }\nb = { a }"))
        .isInstanceOfSatisfying(
            ProblemException.class, e -> assertThat(e.problem().place().line()).isEqualTo(2));
  }

  @Test
  void androidStrings() {
    Game game =
        Game.in(folder)
            .write(
                "wiki.yml",
                "texts: values-{lang}/strings.xml\nkinds: {unit: {keys: '{id}.name', fields: {title: text}}}")
            .write(
                "values/strings.xml",
                "<resources><string name='a.name'>\"Rob\\'s\" \\\"axe\\\"</string><string name='b.name'>@string/a.name</string></resources>");

    assertThat(game.wiki().entries())
        .extracting(EntryNode::title)
        .containsExactly("Rob's \"axe\"", "Rob's \"axe\"");
  }

  /**
   * Whatever is cut from a file or put into it, its reader gives a value or a problem with a line.
   */
  @Test
  void damagedFilesNeverCrashAReader() {
    Random random = new Random(Long.getLong("seed", 30));
    Game game =
        Game.in(folder)
            .write("wiki.yml", "preset: godot")
            .write("project.godot", "")
            .write("a.gd", "class_name A");
    for (int round = 0; round < Integer.getInteger("rounds", 150); round++) {
      for (Map.Entry<String, String> sample :
          List.of(Map.entry("a.po", PO), Map.entry("a.ftl", FTL), Map.entry("a.tres", TRES))) {
        StringBuilder text = new StringBuilder(sample.getValue());
        for (int edit = random.nextInt(4); edit >= 0; edit--) {
          int at = random.nextInt(text.length());
          text.replace(
              at,
              at + random.nextInt(3),
              List.of("", "\"", "{", "}", "[", "]", "(", "\\", "\n", "=", "*", "->", "#", "9")
                  .get(random.nextInt(14)));
        }
        game.write(sample.getKey(), text.toString());
        Problems found = new Problems();
        if (sample.getKey().equals("a.tres")) {
          new Godot()
              .read(
                  new DataFolder(
                      new Source(
                          Source.Role.GAME, "a", null, new FolderTree(folder), Settings.DEFAULT),
                      Limits.DEFAULT,
                      found));
        } else {
          found.attempt(() -> read(sample.getKey(), text.toString()));
        }
        assertThat(found.sorted())
            .as("%s", text)
            .allMatch(
                problem ->
                    problem.place().line() > 0
                        || !(problem.message().contains("Godot writes")
                            || problem.code().equals("syntax-error")));
      }
    }
  }

  private Game workbook(String settings, int padding, String... sheets) throws IOException {
    Game game = Game.in(folder).write("wiki.yml", settings).write("registries/game.xlsx", "");
    Map<String, String> parts = new LinkedHashMap<>();
    StringBuilder listed = new StringBuilder();
    StringBuilder relations = new StringBuilder();
    for (int i = 0; i < sheets.length; i += 2) {
      listed.append("<sheet %s sheetId='%s' r:id='r%2$s'/>".formatted(sheets[i], i));
      relations.append("<Relationship Id='r%1$s' Target='s%1$s.xml'/>".formatted(i));
      StringBuilder rows = new StringBuilder();
      List<String> lines = sheets[i + 1].lines().toList();
      for (int row = 1; row <= lines.size(); row++) {
        rows.append("<row r='" + row + "'>");
        char column = 'A';
        for (String cell : lines.get(row - 1).split(",")) {
          rows.append(
              "<c r='"
                  + column++
                  + row
                  + "' "
                  + (cell.contains("<v>") ? cell : "t='inlineStr'><is><t>" + cell + "</t></is>")
                  + "</c>");
        }
        rows.append("</row>");
      }
      parts.put(
          "xl/s" + i + ".xml",
          "<worksheet><sheetData>" + rows + "</sheetData></worksheet>" + " ".repeat(padding));
    }
    parts.put(
        "[Content_Types].xml",
        "<Types><Override PartName='/xl/workbook.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml'/>"
            + "<Override PartName='/xl/styles.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml'/></Types>");
    parts.put(
        "xl/workbook.xml",
        "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'><sheets>"
            + listed
            + "</sheets></workbook>");
    parts.put("xl/_rels/workbook.xml.rels", "<Relationships>" + relations + "</Relationships>");
    parts.put(
        "xl/styles.xml",
        "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/></cellXfs></styleSheet>");
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(folder.resolve("registries/game.xlsx")))) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
      }
    }
    return game;
  }

  @Test
  void eachVisibleSheetIsAKindWithStoredResultsAndDates() throws IOException {
    Game game =
        workbook(
            "title: A",
            0,
            "name='Gems'",
            "name,price,found\nName,Its price,Day\nstring,float,date\nopal,><f>0.1*3</f><v>0.30000000000000004</v>,s='1'><v>45658</v>\njet,><v>1.125</v>",
            "name='Ores'",
            "name\ntin",
            "name='Secrets' state='veryHidden'",
            "name\nending");

    assertThat(game.wiki().entries())
        .extracting(entry -> entry.id() + " " + entry.properties())
        .containsExactly(
            "gem:opal {price=0.3, found=2025-01-01}", "gem:jet {price=1.125}", "ore:tin {}");
    assertThat(
            game.write(
                    "wiki.yml", "kinds: {x: {from: {path: registries/game.xlsx, sheet: Secrets}}}")
                .problems())
        .extracting(Problem::message)
        .contains("it has no visible sheet \"Secrets\"");
  }

  @Test
  void aWorkbookThatUnpacksPastTheLimitIsRefused() throws IOException {
    assertThat(workbook("limits: {dataMegabytes: 1}", 2 << 20, "name='A'", "name\na").problems())
        .extracting(Problem::code)
        .containsExactly("limit-exceeded");
  }

  @Test
  void castleDbNamesItsEnumsAndAnAtlasTurnsItsRegionBack() throws IOException {
    Game game =
        Game.in(folder)
            .write(
                "wiki.yml",
                "audience: players\nkinds: {mob: {from: a.cdb, fields: {image: 's.atlas#{id}'}}}")
            .write(
                "a.cdb",
                "{sheets: [{name: 'mobs', columns: [{name: 'size', typeStr: '5:Small,Large'}, {name: 'can', typeStr: '10:fly,dig,swim'}], lines: [{id: 'imp', size: 1, can: 5}]}, {name: 'other', lines: []}]}")
            .write("s.atlas", "\ns.png\nsize: 8,8\nimp\n  rotate: true\n  xy: 0, 0\n  size: 2, 4\n")
            .write("s.png", PicturesTest.png(8, 8, (x, y) -> x == 0 && y == 1 ? 0xffff0000 : -1));
    assertThat(game.build().problems()).isEmpty();

    Document page = Jsoup.parse(game.output("mob/imp.html"));
    BufferedImage sprite =
        ImageIO.read(
            game.site().resolve("mob").resolve(page.select(".portrait").attr("src")).toFile());
    assertThat(page.select(".infobox").text()).isEqualTo("Size Large Can fly, swim");
    assertThat(List.of(sprite.getWidth(), sprite.getHeight(), sprite.getRGB(0, 0)))
        .containsExactly(2, 4, 0xffff0000);
  }
}
