package com.spawnite.wiki.internal.kind.data;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.problem.Code;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A kind's {@code keys}: patterns such as {@code item.{id}.name} that make records of texts. */
final class KeyPatterns {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{([^{}]+)}");

  private KeyPatterns() {}

  private record KeyPattern(Pattern regex, List<String> names, DataNode setting) {}

  /** Returns a record for each text whose key fits one of the patterns. */
  static List<Row> rows(DataNode setting, Texts texts) {
    List<KeyPattern> patterns =
        setting.items().stream().map(KeyPatterns::read).filter(Objects::nonNull).toList();
    Set<KeyPattern> fitted = new HashSet<>();
    List<Row> rows = new ArrayList<>();
    texts
        .all()
        .forEach(
            (key, text) -> {
              for (KeyPattern pattern : patterns) {
                Matcher match = pattern.regex().matcher(key);
                // A key that only a translation has is left from an older version of the game.
                if (match.matches() && !text.isExtra()) {
                  Map<String, @Nullable Object> values = new LinkedHashMap<>();
                  pattern
                      .names()
                      .forEach(
                          name -> values.put(name, match.group(pattern.names().indexOf(name) + 1)));
                  values.put("text", texts.get(key));
                  Tables.Found file = text.source();
                  rows.add(
                      new Row(
                          text.data().with(values),
                          file.path(),
                          key,
                          rows.size(),
                          false,
                          file.base(),
                          null,
                          null));
                  fitted.add(pattern);
                  break;
                }
              }
            });
    // Of several patterns, a game may well use only some.
    if (fitted.isEmpty() && !patterns.isEmpty()) {
      DataNode first = patterns.get(0).setting();
      first.report(
          Code.MISSING_FIELD,
          "no key fits \"" + first.text() + "\"",
          texts.isDeclared()
              ? "the keys are such as "
                  + String.join(", ", texts.all().keySet().stream().limit(3).toList())
              : "name the table in the kind's from, or under texts");
    }
    return rows;
  }

  private static @Nullable KeyPattern read(DataNode setting) {
    String written =
        setting.matching(
            "[^{}]*(\\{\\w+}[^{}]+){0,3}\\{id}([^{}]+\\{\\w+}){0,3}[^{}]*",
            "a pattern with {id} in it",
            "write one such as \"item.{id}.name\"");
    if (written == null) {
      return null;
    }
    StringBuilder regex = new StringBuilder();
    List<String> names = new ArrayList<>();
    Matcher placeholder = PLACEHOLDER.matcher(written);
    int end = 0;
    for (; placeholder.find(); end = placeholder.end()) {
      boolean holdsDots = placeholder.group(1).equals("id") && !names.contains("id");
      names.add(placeholder.group(1));
      regex.append(Pattern.quote(written.substring(end, placeholder.start())));
      regex.append(holdsDots ? "(.+)" : "([^.]+)");
    }
    regex.append(Pattern.quote(written.substring(end)));
    return new KeyPattern(Pattern.compile(regex.toString()), names, setting);
  }
}
