package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.text.Resources;
import java.util.HashMap;
import java.util.Map;

/** GitHub's emoji codes, such as {@code :warning:}. An unknown code stays text. */
final class Emoji {
  /** Flexmark's table, whose columns are parted by tabs. */
  private static final String TABLE = "theme/vendor/emoji/EmojiReference.txt";

  private static final int CODE_POINTS = 4;
  private static final int ALIASES = 8;

  private Emoji() {}

  /** Holds the table, which is read only when a page has what looks like a code. */
  private static final class Known {
    static final Map<String, String> BY_NAME = read();
  }

  static boolean parse(InlineReader in, int at) {
    // The colons of mod:fire:big and of a::b::c part names.
    if (at > in.textStart() && (Chars.isAlphanumeric(in.at(at - 1)) || in.at(at - 1) == ':')) {
      return false;
    }
    int close = Chars.skipWord(in.text, at + 1, "_+-");
    if (close == at + 1 || in.at(close) != ':' || Chars.isAlphanumeric(in.at(close + 1))) {
      return false;
    }
    String name = in.text.substring(at + 1, close);
    String points = Known.BY_NAME.get(name);
    if (points == null) {
      return false;
    }
    String emoji = characters(points);
    return in.take(at, close + 1, new Inline.Drawn(emoji, emoji, name));
  }

  private static String characters(String points) {
    StringBuilder emoji = new StringBuilder();
    for (String point : points.split(" ")) {
      emoji.appendCodePoint(Integer.parseInt(point.substring("U+".length()), 16));
    }
    // An older symbol is drawn as a letter unless this selector follows it.
    return emoji.append(emoji.length() == 1 ? "\uFE0F" : "").toString();
  }

  private static Map<String, String> read() {
    Map<String, String> known = new HashMap<>();
    for (String row : Resources.text(TABLE).split("\n")) {
      String[] cells = row.split("\t");
      if (cells.length > ALIASES && cells[CODE_POINTS].startsWith("U+")) {
        for (String name : (cells[0] + "," + cells[ALIASES]).split(",")) {
          known.putIfAbsent(name.strip(), cells[CODE_POINTS].strip());
        }
      }
    }
    return Map.copyOf(known);
  }
}
