package com.spawnite.wiki.internal.java;

import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.text.Html;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads {@code {@snippet}} from its text, which is alike on every JDK. */
final class Snippets {
  private static final Pattern ATTRIBUTE =
      Pattern.compile("([\\w-]++)(?:\\s*+=\\s*+(?:\"([^\"]*+)\"|'([^']*+)'|([^\\s\"':}]++)))?");
  private static final Pattern TAG =
      Pattern.compile("(?s)\\{@snippet((?:\"[^\"]*+\"|'[^']*+'|[^:}])*+)(?::[^\\n]*+\\n?(.*))?}");
  private static final Pattern MARKUP =
      Pattern.compile("(?://|#)\\s*+(@(?:start|end|highlight|link|replace)\\b.*)$");

  private Snippets() {}

  static String html(String tag, List<JavaFiles.File> files) {
    Matcher parts = TAG.matcher(tag);
    Map<String, String> options = attributes(parts.matches() ? parts.group(1) : "");
    String name =
        options.containsKey("class")
            ? options.get("class").replace('.', '/') + ".java"
            : options.getOrDefault("file", "");
    String code =
        parts.matches() && parts.group(2) != null
            ? parts.group(2)
            : files.stream()
                .filter(file -> file.path().value().endsWith("snippet-files/" + name))
                .findFirst()
                .map(JavaFiles.File::text)
                .orElse(null);
    if (code == null) {
      return "<code>" + Html.escape(tag) + "</code>";
    }
    String language =
        options.getOrDefault("lang", name.isEmpty() ? "java" : new SourcePath(name).extension());
    return "<pre><code class=\"language-"
        + Html.escape(language)
        + "\">"
        + Html.escape(shown(code, options.get("region")))
        + "</code></pre>";
  }

  /** Applies the markup comments, and keeps one region if it is named. */
  private static String shown(String code, @Nullable String wanted) {
    Deque<Map<String, String>> regions = new ArrayDeque<>();
    List<Map<String, String>> onNextLine = new ArrayList<>();
    StringJoiner out = new StringJoiner("\n");
    for (String line : code.lines().toList()) {
      Matcher markup = MARKUP.matcher(line);
      boolean isMarked = markup.find();
      String text = isMarked ? line.substring(0, markup.start()).stripTrailing() : line;
      List<Map<String, String>> active = new ArrayList<>(regions);
      active.addAll(onNextLine);
      onNextLine.clear();
      for (String tag : isMarked ? markup.group(1).split("\\s(?=@[a-z]+\\b)", -1) : new String[0]) {
        Map<String, String> options = attributes(tag);
        String region = options.get("region");
        if (options.containsKey("end")) {
          regions.stream()
              .filter(open -> region == null || region.equals(open.get("region")))
              .findFirst()
              .ifPresent(regions::remove);
        } else {
          (line.stripTrailing().endsWith(":") ? onNextLine : active).add(options);
          if (region != null) {
            regions.push(options);
          }
        }
      }
      for (Map<String, String> options : active) {
        text = replaced(text, options);
      }
      if ((wanted == null || active.stream().anyMatch(open -> wanted.equals(open.get("region"))))
          && !(isMarked && text.isBlank())) {
        out.add(text);
      }
    }
    return out.toString();
  }

  private static String replaced(String text, Map<String, String> options) {
    String replacement = options.get("replacement");
    if (replacement == null) {
      return text;
    }
    try {
      return options.containsKey("substring")
          ? text.replace(options.get("substring"), replacement)
          : text.replaceAll(options.getOrDefault("regex", ".+"), replacement);
    } catch (IllegalArgumentException | IndexOutOfBoundsException brokenPattern) {
      return replacement;
    }
  }

  private static Map<String, String> attributes(String text) {
    Map<String, String> all = new HashMap<>();
    ATTRIBUTE
        .matcher(text)
        .results()
        .forEach(
            found ->
                all.put(
                    found.group(1),
                    Stream.of(2, 3, 4)
                        .map(found::group)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse("")));
    return all;
  }
}
