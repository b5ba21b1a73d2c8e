package com.spawnite.wiki.internal.format;

import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Reads YAML from SnakeYAML's events. Jackson's reader neither says whether a scalar was quoted nor
 * resolves aliases. {@code No}, {@code on}, dates and 007 stay text.
 */
final class YamlFormat {
  private final Parser parser;
  private final ParseContext context;
  private final boolean asTyped;
  private final Map<String, Anchored> anchors = new HashMap<>();
  private long values;
  private long aliasedValues;
  private int deepest;

  /** What an alias stands for: how many values that is, and how deep they nest. */
  private record Anchored(@Nullable Object value, long size, int height) {}

  private YamlFormat(YamlStringReader text, boolean asTyped, ParseContext context) {
    this.parser = new ParserImpl(text, options());
    this.context = context;
    this.asTyped = asTyped;
  }

  private static LoaderOptions options() {
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    return options;
  }

  /**
   * Reads one document, or a list of several.
   *
   * @param asTyped whether a scalar stays text unless it prints back just as it was typed
   */
  static @Nullable Object read(String text, boolean asTyped, ParseContext context) {
    if (!StreamReader.isPrintable(text)) {
      throw YamlErrors.unprintable(text, context);
    }
    String prepared = YamlWorkarounds.hideSlashes(plainSpaces(text));
    try {
      return parse(prepared, asTyped, context);
    } catch (ProblemException e) {
      if (prepared.indexOf('\t') < 0 || !e.problem().code().equals(Code.SYNTAX_ERROR.id())) {
        throw e;
      }
      return parse(YamlWorkarounds.withoutSpacingTabs(prepared, options()), asTyped, context);
    }
  }

  private static @Nullable Object parse(String text, boolean asTyped, ParseContext context) {
    YamlStringReader source = new YamlStringReader(text);
    try {
      return new YamlFormat(source, asTyped, context).documents();
    } catch (MarkedYAMLException e) {
      throw YamlErrors.explain(e, context);
    } catch (YAMLException | IllegalArgumentException e) {
      // The scanner lets these through for a cut-off escape and for a repeated directive.
      throw context.syntax(
          source.getLine() + 1,
          source.getColumn() + 1,
          "this escape or directive is not valid YAML",
          "put text that holds a backslash in single quotes");
    }
  }

  /** A web page's no-break space after a key would make the whole line one text. */
  private static String plainSpaces(String text) {
    return text.indexOf('\u00A0') < 0
        ? text
        : text.replaceAll("(?m)^([ -]*+[\\w.-]++:)\u00A0", "$1 ");
  }

  private @Nullable Object documents() {
    DataList documents = new DataList(context.label());
    while (!parser.checkEvent(Event.ID.StreamEnd)) {
      if (parser.getEvent().is(Event.ID.DocumentStart)) {
        Mark at = parser.peekEvent().getStartMark();
        Object document = value(0);
        if (document != null) {
          documents.add(document, at.getLine() + 1, at.getColumn() + 1);
        }
      }
    }
    return documents.size() > 1 ? documents : documents.isEmpty() ? null : documents.get(0);
  }

  private @Nullable Object value(int depth) {
    NodeEvent event = (NodeEvent) parser.getEvent();
    if (event instanceof AliasEvent alias) {
      return aliased(alias, depth);
    }
    long valuesBefore = values++;
    int deepestBefore = deepest;
    deepest = depth;
    Object value;
    if (event instanceof ScalarEvent scalar) {
      value = scalar(scalar);
      // Long text counts as several values, since each alias of it costs that much output.
      values += scalar.getValue().length() / 64;
    } else {
      Mark at = event.getStartMark();
      context.checkDepth(depth, at.getLine() + 1, at.getColumn() + 1);
      deepest = depth + 1;
      value = event.is(Event.ID.MappingStart) ? object(depth) : list(depth);
      parser.getEvent();
    }
    value = tagged(value, event);
    if (event.getAnchor() != null) {
      anchors.put(event.getAnchor(), new Anchored(value, values - valuesBefore, deepest - depth));
    }
    deepest = Math.max(deepest, deepestBefore);
    return value;
  }

  private @Nullable Object aliased(AliasEvent alias, int depth) {
    int line = alias.getStartMark().getLine() + 1;
    int column = alias.getStartMark().getColumn() + 1;
    Anchored anchored = anchors.get(alias.getAnchor());
    if (anchored == null) {
      throw context.syntax(
          line,
          column,
          "*" + alias.getAnchor() + " names no anchor that ends before it",
          "define &" + alias.getAnchor() + " above, or put text that starts with * in quotes");
    }
    values += anchored.size();
    aliasedValues += anchored.size();
    if (aliasedValues > context.limits().yamlAliases()) {
      throw Limits.exceeded(
          context.place(line, column),
          "its aliases stand for more than " + Words.count(context.limits().yamlAliases(), "value"),
          "yamlAliases");
    }
    deepest = Math.max(deepest, depth + anchored.height());
    context.checkDepth(deepest - 1, line, column);
    return anchored.value();
  }

  private DataList list(int depth) {
    DataList list = new DataList(context.label());
    while (!parser.checkEvent(Event.ID.SequenceEnd)) {
      Mark at = parser.peekEvent().getStartMark();
      list.add(value(depth + 1), at.getLine() + 1, at.getColumn() + 1);
    }
    return list;
  }

  private DataMap object(int depth) {
    DataMap map = new DataMap(context.label(), false);
    Set<String> inherited = new HashSet<>();
    while (!parser.checkEvent(Event.ID.MappingEnd)) {
      Event start = parser.peekEvent();
      int line = start.getStartMark().getLine() + 1;
      int column = start.getStartMark().getColumn() + 1;
      String resolved = Values.text(value(depth + 1));
      String key =
          start instanceof ScalarEvent scalar
              ? YamlWorkarounds.restoreSlashes(scalar.getValue())
              : resolved;
      if (key == null) {
        throw context.syntax(
            line, column, "a key is a list or an object", "put text that holds { or [ in quotes");
      }
      Object value = value(depth + 1);
      if (key.equals("<<") && start instanceof ScalarEvent scalar && scalar.isPlain()) {
        for (Object base : value instanceof List<?> ? Values.list(value) : Arrays.asList(value)) {
          if (!(base instanceof Map<?, ?>)) {
            throw context.syntax(line, column, "<< merges only objects", "write <<: *anchor");
          }
          for (Map.Entry<String, @Nullable Object> field : Values.object(base).entrySet()) {
            if (map.add(field.getKey(), field.getValue(), line, column)) {
              inherited.add(field.getKey());
            }
          }
        }
      } else if (inherited.remove(key)) {
        map.put(key, value);
      } else {
        context.put(map, key, value, line, column);
      }
    }
    return map;
  }

  private @Nullable Object scalar(ScalarEvent scalar) {
    String text = YamlWorkarounds.restoreSlashes(scalar.getValue());
    String tag = scalar.getTag() == null ? "" : scalar.getTag();
    boolean typed = tag.endsWith(":int") || tag.endsWith(":float") || tag.endsWith(":bool");
    if (!typed && (!scalar.isPlain() || tag.endsWith(":str"))) {
      return text;
    }
    if (text.isEmpty() || text.equals("~") || text.equals("null")) {
      return null;
    }
    if (asTyped) {
      return Scalars.exact(text);
    }
    return switch (text) {
      case "Null", "NULL" -> null;
      case "true", "True", "TRUE" -> true;
      case "false", "False", "FALSE" -> false;
      default -> Objects.requireNonNullElse(Scalars.number(text), text);
    };
  }

  /** Keeps a tag of the game's own, which often says what an object is. */
  private @Nullable Object tagged(@Nullable Object value, NodeEvent event) {
    String tag =
        event instanceof ScalarEvent scalar
            ? scalar.getTag()
            : ((CollectionStartEvent) event).getTag();
    if (asTyped || tag == null || tag.equals("!") || tag.matches("tag:yaml\\.org,2002:[a-z]+")) {
      return value;
    }
    int line = event.getStartMark().getLine() + 1;
    DataMap map = value instanceof DataMap own ? own : new DataMap(context.label(), false);
    map.add(Values.TAG, tag.replaceFirst("^!|^tag:yaml\\.org,2002:", ""), line, 0);
    if (value != null && !(value instanceof DataMap)) {
      map.add(value instanceof List<?> ? "$items" : "$text", value, line, 0);
    }
    return map;
  }
}
