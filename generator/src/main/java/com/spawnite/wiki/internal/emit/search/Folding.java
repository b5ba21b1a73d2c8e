package com.spawnite.wiki.internal.emit.search;

import java.text.Normalizer;
import java.util.Locale;

/** Takes case, accents and width from text. {@code words.js} does the same in the browser. */
final class Folding {
  private Folding() {}

  static String fold(String text) {
    StringBuilder out = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      if (c < 0x80) {
        out.append(Character.toLowerCase((char) c));
      } else {
        out.append(fold(c));
      }
      i += Character.charCount(c);
    }
    return out.toString();
  }

  static String fold(int codePoint) {
    String plain =
        Normalizer.normalize(Character.toString(codePoint), Normalizer.Form.NFKD)
            .toLowerCase(Locale.ROOT);
    StringBuilder out = new StringBuilder(2);
    for (int i = 0; i < plain.length(); i++) {
      char c = plain.charAt(i);
      switch (c) {
        case 'ß' -> out.append("ss");
        case 'æ' -> out.append("ae");
        case 'œ' -> out.append("oe");
        case 'ø' -> out.append('o');
        case 'ł' -> out.append('l');
        case 'đ' -> out.append('d');
        case 'ı' -> out.append('i');
        case 'ς' -> out.append('σ');
        default -> {
          if (c < 0x300 || c > 0x36f) {
            // Hiragana is read as katakana.
            out.append(c >= 0x3041 && c <= 0x3096 ? (char) (c + 0x60) : c);
          }
        }
      }
    }
    return out.toString();
  }

  /** Returns only the letters and digits of the folded text, and the signs of C++ and C#. */
  static String squeeze(String text) {
    String folded = fold(text);
    StringBuilder out = new StringBuilder(folded.length());
    boolean inWord = false;
    for (int i = 0; i < folded.length(); ) {
      int c = folded.codePointAt(i);
      int end = i + Character.charCount(c) + (inWord ? 0 : signsAfter(folded, i));
      if (isWordPart(c)) {
        out.append(folded, i, end);
      }
      inWord = isWordPart(folded.codePointBefore(end));
      i = end;
    }
    return out.toString();
  }

  /** Returns how many signs belong to the first letter of a word: two in C++, and one in C#. */
  static int signsAfter(String text, int letter) {
    int lower = text.charAt(letter) | 0x20;
    if (lower < 'a' || lower > 'z') {
      return 0;
    }
    return text.startsWith("++", letter + 1) ? 2 : text.startsWith("#", letter + 1) ? 1 : 0;
  }

  static boolean isWordPart(int c) {
    int type = Character.getType(c);
    return Character.isLetterOrDigit(c)
        || ((type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK)
            // An emoji's variation selector is a mark too.
            && (c < 0xfe00 || c > 0xfe0f));
  }

  /** Tells whether a letter is of a script whose words are not told apart by spaces. */
  static boolean isDense(int c) {
    return (c >= 0xe00 && c <= 0xeff)
        || (c >= 0x3005 && c <= 0x9fff)
        || (c >= 0xac00 && c <= 0xd7af)
        || (c >= 0xf900 && c <= 0xfaff)
        || (c >= 0xff66 && c <= 0xff9f)
        || (c >= 0x20000 && c <= 0x3ffff);
  }
}
