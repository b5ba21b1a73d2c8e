package com.spawnite.wiki.internal.format;

import static java.util.stream.Collectors.joining;

import com.spawnite.wiki.internal.format.castledb.CastleDb;
import com.spawnite.wiki.internal.format.fluent.FluentFormat;
import com.spawnite.wiki.internal.format.gettext.PoFormat;
import com.spawnite.wiki.internal.format.hjson.HjsonFormat;
import com.spawnite.wiki.internal.format.json.JsonFormat;
import com.spawnite.wiki.internal.format.properties.PropertiesFormat;
import com.spawnite.wiki.internal.format.sheet.Sheet;
import com.spawnite.wiki.internal.format.sheet.Workbook;
import com.spawnite.wiki.internal.format.toml.TomlFormat;
import com.spawnite.wiki.internal.format.xml.XmlFormat;
import com.spawnite.wiki.internal.format.yaml.YamlFormat;
import com.spawnite.wiki.internal.value.Firsts;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The formats that are read. The first ending of each is its name in {@code wiki.yml}. */
@SuppressWarnings("ImmutableEnumChecker") // The readers hold no state.
public enum Format {
  JSON(Shape.TREE, ofText(JsonFormat::read), "json", "jsonc"),
  JSON5(Shape.TREE, ofText(JsonFormat::readJson5), "json5"),
  JSON_LINES(Shape.TREE, ofText(JsonFormat::readLines), "jsonl", "ndjson"),
  HJSON(Shape.TREE, ofText(HjsonFormat::read), "hjson"),
  YAML(Shape.TREE, ofText(YamlFormat::read), "yaml", "yml"),
  TOML(Shape.TREE, ofText(TomlFormat::read), "toml"),
  XML(Shape.TREE, XmlFormat::read, "xml"),
  CSV(Shape.SHEET, ofText((text, file) -> Sheet.read(text, ',', file)), "csv"),
  TSV(Shape.SHEET, ofText((text, file) -> Sheet.read(text, '\t', file)), "tsv"),
  PROPERTIES(Shape.TEXTS, ofText(PropertiesFormat::read), "properties"),
  XLSX(Shape.SHEET, Workbook::read, "xlsx", "xlsm"),
  CASTLE_DB(Shape.TREE, ofText(CastleDb::read), "cdb"),
  GETTEXT(Shape.TEXTS, ofText(PoFormat::read), "po"),
  FLUENT(Shape.TEXTS, ofText(FluentFormat::read), "ftl"),
  ;

  /** Tells whether a file may hold several tables, each under its name. */
  public boolean hasSheets() {
    return this == XLSX || this == CASTLE_DB;
  }

  /** What a format's files hold. */
  public enum Shape {
    /** Objects and lists, nested in any way. */
    TREE,
    /** A list with an object for each row. */
    SHEET,
    /** One flat object of translations. */
    TEXTS
  }

  /** Makes plain values of a file, or throws a {@link ProblemException}. */
  interface Reader<T> {
    @Nullable Object read(T content, ParseContext file);
  }

  public final Shape shape;
  public final List<String> endings;
  final Reader<byte[]> reader;

  Format(Shape shape, Reader<byte[]> reader, String... endings) {
    this.shape = shape;
    this.reader = reader;
    this.endings = List.of(endings);
  }

  private static Reader<byte[]> ofText(Reader<String> reader) {
    return (bytes, file) -> reader.read(file.text(bytes), file);
  }

  public static @Nullable Format ofEnding(@Nullable String ending) {
    return ending == null
        ? null
        : Firsts.of(List.of(values()), it -> it.endings.contains(ending) ? it : null);
  }

  static String names() {
    return Stream.of(values()).map(format -> format.endings.get(0)).collect(joining(", "));
  }
}
