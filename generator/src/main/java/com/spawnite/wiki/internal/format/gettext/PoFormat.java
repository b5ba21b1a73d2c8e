package com.spawnite.wiki.internal.format.gettext;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.format.DataMap;
import com.spawnite.wiki.internal.format.ParseContext;
import com.spawnite.wiki.internal.text.Backslashes;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads gettext's catalogues. A text that has a context is under {@code context|id}. */
public final class PoFormat {
  private static final Pattern LINE =
      Pattern.compile(
          "(msgctxt|msgid|msgid_plural|msgstr(?:\\[\\d++])?)?\\s*+\"((?:[^\"\\\\]++|\\\\.)*+)\"");

  private final ParseContext context;
  private final DataMap texts;
  private final Map<String, StringBuilder> parts = new LinkedHashMap<>();
  private boolean isFuzzy;
  private int start;

  private PoFormat(ParseContext context) {
    this.context = context;
    this.texts = context.newMap();
  }

  public static DataMap read(String text, ParseContext context) {
    PoFormat file = new PoFormat(context);
    StringBuilder open = null;
    int number = 0;
    for (String line : text.lines().map(String::strip).toList()) {
      number++;
      Matcher part = LINE.matcher(line);
      if (file.isTranslated() && line.matches("#.*|msgctxt.*|msgid[\\s\"].*")) {
        file.finish();
        open = null;
      }
      if (line.startsWith("#") || line.isEmpty()) {
        // An obsolete text has its own flags.
        file.isFuzzy =
            !line.startsWith("#~") && (file.isFuzzy || line.matches("#,.*\\bfuzzy\\b.*"));
      } else if (!part.matches()
          || (part.group(1) == null && open == null)
          || file.parts.containsKey(part.group(1))) {
        throw context.syntax(
            number,
            0,
            "this line is no part of a message",
            "write msgid \"…\" and then msgstr \"…\", with \\\" for a quote");
      } else {
        file.start = file.parts.isEmpty() ? number : file.start;
        open =
            part.group(1) == null
                ? open
                : file.parts.computeIfAbsent(part.group(1), key -> new StringBuilder());
        requireNonNull(open).append(Backslashes.undo(part.group(2)));
      }
    }
    file.finish();
    return file.texts;
  }

  private boolean isTranslated() {
    return parts.containsKey("msgstr") || parts.containsKey("msgstr[0]");
  }

  /** A fuzzy text has not been checked, so gettext does not use it. The empty id is the header. */
  private void finish() {
    if (!parts.isEmpty() && !(isTranslated() && parts.containsKey("msgid"))) {
      throw context.syntax(start, 0, "this message lacks its msgid or its msgstr", "give it both");
    }
    String id = Objects.toString(parts.get("msgid"), "");
    String text = Objects.toString(parts.getOrDefault("msgstr", parts.get("msgstr[0]")), "");
    if (!isFuzzy && !id.isEmpty() && !text.isEmpty()) {
      context.put(
          texts,
          (parts.containsKey("msgctxt") ? parts.get("msgctxt") + "|" : "") + id,
          text,
          start,
          0);
    }
    parts.clear();
    isFuzzy = false;
  }
}
