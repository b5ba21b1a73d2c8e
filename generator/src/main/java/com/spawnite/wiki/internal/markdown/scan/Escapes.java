package com.spawnite.wiki.internal.markdown.scan;

import com.vladsch.flexmark.util.sequence.Html5Entities;
import org.jsoup.parser.Parser;

/** Decodes backslash escapes and character references. */
public final class Escapes {
  private static final int LONGEST_NAME = 32;

  private Escapes() {}

  /** Returns the text with its escapes and references replaced by what they stand for. */
  public static String unescape(String text) {
    if (text.indexOf('\\') < 0 && text.indexOf('&') < 0) {
      return text;
    }
    StringBuilder out = new StringBuilder(text.length());
    int i = 0;
    while (i < text.length()) {
      char c = text.charAt(i);
      int end = c == '&' ? referenceEnd(text, i) : -1;
      if (end > 0) {
        out.append(reference(text, i, end));
        i = end;
      } else if (c == '\\' && Chars.isPunctuation(Chars.at(text, i + 1))) {
        out.append(text.charAt(i + 1));
        i += 2;
      } else {
        out.append(c);
        i++;
      }
    }
    return out.toString();
  }

  /** Returns the end of what has the form of a character reference at this ampersand, or -1. */
  public static int referenceEnd(String text, int at) {
    boolean numeric = Chars.at(text, at + 1) == '#';
    boolean hex = numeric && (Chars.at(text, at + 2) | ' ') == 'x';
    int start = at + (hex ? 3 : numeric ? 2 : 1);
    int end = Chars.skipWord(text, start, "");
    int longest = hex ? 6 : numeric ? 7 : LONGEST_NAME;
    if (end == start || end - start > longest || Chars.at(text, end) != ';') {
      return -1;
    }
    for (int i = start; numeric && i < end; i++) {
      if (Character.digit(text.charAt(i), hex ? 16 : 10) < 0) {
        return -1;
      }
    }
    return end + 1;
  }

  /** Returns what a reference stands for; one with an unknown name stands for itself. */
  public static String reference(String text, int start, int end) {
    if (text.charAt(start + 1) != '#') {
      String written = text.substring(start, end);
      return switch (written) {
        case "&amp;" -> "&";
        case "&lt;" -> "<";
        case "&gt;" -> ">";
        case "&quot;" -> "\"";
        default -> Html5Entities.entityToString(written);
      };
    }
    boolean hex = !Chars.isDigit(text.charAt(start + 2));
    int code = Integer.parseInt(text, start + (hex ? 3 : 2), end - 1, hex ? 16 : 10);
    boolean valid =
        code > 0
            && Character.isValidCodePoint(code)
            && Character.getType(code) != Character.SURROGATE;
    return valid ? Character.toString(code) : "\uFFFD";
  }

  /** Decodes the character references in HTML as a browser does. */
  public static String decodeHtml(String html, boolean inAttribute) {
    return html.indexOf('&') < 0 ? html : Parser.unescapeEntities(html, inAttribute);
  }
}
