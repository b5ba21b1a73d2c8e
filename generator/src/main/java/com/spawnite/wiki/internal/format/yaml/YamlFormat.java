package com.spawnite.wiki.internal.format.yaml;

import com.spawnite.wiki.internal.format.DataList;
import com.spawnite.wiki.internal.format.DataMap;
import com.spawnite.wiki.internal.format.ParseContext;
import com.spawnite.wiki.internal.format.Scalars;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.DocumentStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/**
 * Reads YAML from SnakeYAML's events. Jackson's reader neither says whether a scalar was quoted nor
 * resolves aliases. {@code No}, {@code on}, dates and 007 stay text.
 */
public final class YamlFormat {
  /** A web page's no-break space after a key would make the whole line one text. */
  private static final Pattern NO_BREAK = Pattern.compile("(?m)^[ -]*+[\\w.-]++:\u00A0");

  private final StreamReader reader;
  private final Parser parser;
  private final ParseContext context;
  private final boolean asTyped;
  private final Map<String, Anchored> anchors = new HashMap<>();
  private long values;
  private long aliasedValues;
  private int deepest;

  /** What an alias stands for: how many values that is, and how deep they nest. */
  private record Anchored(@Nullable Object value, long size, int height) {}

  private YamlFormat(String text, boolean asTyped, ParseContext context) {
    // The reader copies an unfinished word for each buffer that it fills, so a small one is slow.
    LoadSettings settings =
        LoadSettings.builder()
            .setCodePointLimit(Integer.MAX_VALUE)
            .setBufferSize(Math.min(text.length() + 2, 1 << 20))
            .build();
    this.reader = new StreamReader(settings, text);
    this.parser = new ParserImpl(settings, reader);
    this.context = context;
    this.asTyped = asTyped;
  }

  /** Leaves a scalar as text, unless it prints back just as it was typed. */
  public static @Nullable Object readAsTyped(String text, ParseContext context) {
    return read(text, true, context);
  }

  /** Reads one document, or a list of several. */
  public static @Nullable Object read(String text, ParseContext context) {
    return read(text, false, context);
  }

  private static @Nullable Object read(String text, boolean asTyped, ParseContext context) {
    if (!StreamReader.isPrintable(text)) {
      throw YamlErrors.unprintable(text, context);
    }
    Matcher space = NO_BREAK.matcher(text);
    if (text.indexOf('\u00A0') >= 0 && space.find()) {
      throw context.syntax(
          text.substring(0, space.end()).split("\n").length,
          0,
          "a no-break space stands after this key",
          "type an ordinary space there");
    }
    // One engine heads each document with a tag that only the first declares, and may add a word.
    YamlFormat yaml =
        new YamlFormat(
            text.startsWith("%YAML")
                ? text.replaceAll("(?m)^--- !u!\\d+ &-?\\d+( stripped)?$", "---")
                : text,
            asTyped,
            context);
    try {
      return yaml.documents();
    } catch (MarkedYamlEngineException e) {
      throw YamlErrors.explain(e, text, context);
    } catch (YamlEngineException | IllegalArgumentException e) {
      throw context.syntax(
          yaml.reader.getLine() + 1,
          0,
          "this escape or directive is not valid YAML",
          "put text that holds a backslash in single quotes");
    }
  }

  private static Mark start(Event event) {
    return event.getStartMark().orElseThrow();
  }

  private @Nullable Object documents() {
    DataList documents = new DataList(context.label());
    while (!parser.checkEvent(Event.ID.StreamEnd)) {
      if (parser.next() instanceof DocumentStartEvent) {
        Mark at = start(parser.peekEvent());
        Object document = value(0);
        if (document != null) {
          documents.add(document, at.getLine() + 1, at.getColumn() + 1);
        }
      }
    }
    return documents.size() > 1 ? documents : documents.isEmpty() ? null : documents.get(0);
  }

  private @Nullable Object value(int depth) {
    NodeEvent event = (NodeEvent) parser.next();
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
      Mark at = start(event);
      context.checkDepth(depth, at.getLine() + 1, at.getColumn() + 1);
      deepest = depth + 1;
      value = event instanceof MappingStartEvent ? object(depth) : list(depth);
      parser.next();
    }
    value = tagged(value, event);
    if (event.getAnchor().isPresent()) {
      Anchored anchored = new Anchored(value, values - valuesBefore, deepest - depth);
      anchors.put(event.getAnchor().get().getValue(), anchored);
    }
    deepest = Math.max(deepest, deepestBefore);
    return value;
  }

  private @Nullable Object aliased(AliasEvent alias, int depth) {
    int line = start(alias).getLine() + 1;
    int column = start(alias).getColumn() + 1;
    Anchored anchored = anchors.get(alias.getAlias().getValue());
    if (anchored == null) {
      throw context.syntax(
          line,
          column,
          "*" + alias.getAlias() + " names no anchor that ends before it",
          "define &" + alias.getAlias() + " above, or put text that starts with * in quotes");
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
      Mark at = start(parser.peekEvent());
      list.add(value(depth + 1), at.getLine() + 1, at.getColumn() + 1);
    }
    return list;
  }

  private DataMap object(int depth) {
    DataMap map = context.newMap();
    Set<String> inherited = new HashSet<>();
    while (!parser.checkEvent(Event.ID.MappingEnd)) {
      Event start = parser.peekEvent();
      int line = start(start).getLine() + 1;
      int column = start(start).getColumn() + 1;
      String resolved = Values.text(value(depth + 1));
      String key = start instanceof ScalarEvent scalar ? scalar.getValue() : resolved;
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
    String text = scalar.getValue();
    String tag = scalar.getTag().orElse("");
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
    Optional<String> written =
        event instanceof ScalarEvent it ? it.getTag() : ((CollectionStartEvent) event).getTag();
    String tag = written.orElse("!");
    if (asTyped || tag.equals("!") || tag.matches("tag:yaml\\.org,2002:[a-z]+")) {
      return value;
    }
    int line = start(event).getLine() + 1;
    DataMap map = value instanceof DataMap own ? own : context.newMap();
    map.add(Values.TAG, tag.replaceFirst("^!|^tag:yaml\\.org,2002:", ""), line, 0);
    if (value != null && !(value instanceof DataMap)) {
      map.add(value instanceof List<?> ? "$items" : "$text", value, line, 0);
    }
    return map;
  }
}
