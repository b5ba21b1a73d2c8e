package com.spawnite.wiki.internal.preset.godot;

import com.spawnite.wiki.internal.format.ParseContext;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.text.Backslashes;
import com.spawnite.wiki.internal.value.Numeral;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the text form of Godot 3's and 4's resources, which {@code project.godot} has too. */
final class TextResource {
  private static final Pattern GAP = Pattern.compile("(?:\\s++|;[^\\n]*+)*+");
  private static final Pattern WORD = Pattern.compile("[\\w/.+@-]++");
  private static final Pattern KEY = Pattern.compile("[^=\\n\"]++");
  private static final Pattern TEXT = Pattern.compile("(?s)[&^@]?\"((?:[^\"\\\\]++|\\\\.)*+)\"");
  private static final Pattern ELEMENT_TYPE = Pattern.compile("\\[[^]\\n]*+](?=\\()");

  private final String text;
  private final ParseContext context;
  private int at;

  /** What stands under one heading, such as {@code [sub_resource type="Curve" id=1]}. */
  record Section(
      String name, Map<String, @Nullable Object> attributes, Map<String, @Nullable Object> values) {
    String attribute(String key) {
      return Objects.toString(attributes.get(key), "");
    }
  }

  /** A value such as {@code Vector2(1, 2)} or {@code ExtResource("1")}. */
  record Call(String name, List<@Nullable Object> arguments) {}

  private TextResource(String text, ParseContext context) {
    this.text = text;
    this.context = context;
  }

  static List<Section> read(String text, ParseContext context) {
    TextResource file = new TextResource(text, context);
    List<Section> sections =
        new ArrayList<>(List.of(new Section("", Map.of(), new LinkedHashMap<>())));
    while (file.take(GAP) != null && file.at < text.length()) {
      if (file.skip("[")) {
        Section section =
            new Section(file.need(WORD), new LinkedHashMap<>(), new LinkedHashMap<>());
        while (!file.skip("]")) {
          section.attributes.put(file.need(WORD), file.assigned());
        }
        sections.add(section);
      } else {
        MatchResult quoted = file.take(TEXT);
        sections
            .get(sections.size() - 1)
            .values
            .put(quoted != null ? quoted.group(1) : file.need(KEY).strip(), file.assigned());
      }
    }
    return sections;
  }

  private @Nullable Object assigned() {
    if (!skip("=")) {
      throw failure();
    }
    return value(0);
  }

  private @Nullable Object value(int depth) {
    if (depth >= context.limits().dataDepth()) {
      throw context.tooDeep(line(), 0);
    }
    if (skip("[")) {
      return items("]", depth);
    }
    if (skip("{")) {
      // A key may be any value, such as another resource, so keys and values take turns.
      return new Call("{", items("}", depth));
    }
    MatchResult quoted = take(TEXT);
    if (quoted != null) {
      return Backslashes.undo(quoted.group(1));
    }
    String word = need(WORD);
    take(ELEMENT_TYPE);
    if (text.startsWith("(", at) && skip("(")) {
      return new Call(word, items(")", depth));
    }
    if (word.matches("-?\\d++(\\.\\d*+)?(e[-+]?\\d{1,3})?")) {
      return new Numeral(word.replaceFirst("\\.0?$", ""));
    }
    return word.equals("null")
        ? null
        : word.matches("true|false") ? (Object) Boolean.valueOf(word) : word;
  }

  private List<@Nullable Object> items(String end, int depth) {
    List<@Nullable Object> items = new ArrayList<>();
    while (!skip(end)) {
      items.add(value(depth + 1));
      if (!skip(",") && !skip(":") && !text.startsWith(end, at)) {
        throw failure();
      }
    }
    return items;
  }

  private boolean skip(String sign) {
    take(GAP);
    boolean isThere = text.startsWith(sign, at);
    at += isThere ? 1 : 0;
    return isThere;
  }

  private @Nullable MatchResult take(Pattern pattern) {
    Matcher found = pattern.matcher(text).region(at, text.length());
    if (!found.lookingAt()) {
      return null;
    }
    at = found.end();
    return found;
  }

  private String need(Pattern pattern) {
    MatchResult found = take(pattern);
    if (found == null) {
      throw failure();
    }
    return found.group();
  }

  private int line() {
    return (int) text.chars().limit(at).filter(c -> c == '\n').count() + 1;
  }

  private ProblemException failure() {
    return context.syntax(
        line(),
        0,
        "this is not how Godot writes a value",
        "look for a merge conflict, or save the file again in Godot");
  }
}
