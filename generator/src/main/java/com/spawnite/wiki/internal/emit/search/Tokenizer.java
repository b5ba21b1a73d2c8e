package com.spawnite.wiki.internal.emit.search;

import org.jspecify.annotations.Nullable;

/** Cuts text into folded terms, as {@code words.js} does. For one thread at a time. */
final class Tokenizer {
  private static final int LONGEST_TERM = 48;

  private final char[] term = new char[LONGEST_TERM];
  private final @Nullable String[][] foldedByBlock = new String[0x1100][];
  private char[] text = new char[1024];
  private int length;

  /** Why a term was cut. */
  enum Cut {
    /** A whole word, or two neighbours in a script without spaces. */
    WORD,
    /** A part of the {@code camelCase} word before it. */
    PART,
    /** The last letter of a run without spaces, which starts no pair. */
    TAIL,
    /** The words before it without their hyphens and apostrophes: {@code coop} for co-op. */
    JOINED
  }

  /** Takes each term, which is valid only during the call, with its place in the text. */
  interface Sink {
    void accept(char[] term, int termLength, int start, int end, Cut cut);
  }

  void scan(String source, Sink sink) {
    length = source.length();
    if (length > text.length) {
      text = new char[Math.max(length, text.length * 2)];
    }
    source.getChars(0, length, text, 0);
    int i = 0;
    while (i < length) {
      char c = text[i];
      if (c < 0x80) {
        i = isAsciiLetterOrDigit(c) ? compound(source, i, sink) : i + 1;
      } else if (!Folding.isWordPart(at(i))) {
        i = after(i);
      } else {
        i = Folding.isDense(at(i)) ? pairs(i, sink) : compound(source, i, sink);
      }
    }
  }

  private int compound(String source, int start, Sink sink) {
    int first = word(source, start, sink);
    int end = first;
    while (end + 1 < length
        && isJoiner(text[end])
        && Character.isLetter(at(end + 1))
        && !Folding.isDense(at(end + 1))) {
      end = word(source, end + 1, sink);
    }
    if (end > first) {
      emit(start, end, Cut.JOINED, sink);
    }
    return end;
  }

  private int word(String source, int start, Sink sink) {
    char[] chars = text;
    int end = start;
    int limit = Math.min(length, start + LONGEST_TERM);
    // Nearly every word is ASCII with no capital after its first letter, and is folded as it is
    // read.
    for (; end < limit; end++) {
      char c = chars[end];
      if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) {
        term[end - start] = c;
      } else if (end == start && c >= 'A' && c <= 'Z') {
        term[0] = (char) (c | 0x20);
      } else {
        break;
      }
    }
    int signs = end == start + 1 ? Folding.signsAfter(source, start) : 0;
    if (signs > 0) {
      emit(start, end + signs, Cut.WORD, sink);
      return end + signs;
    }
    if (!continuesWord(end)) {
      sink.accept(term, end - start, start, end, Cut.WORD);
      return end;
    }
    while (continuesWord(end)) {
      end = after(end);
    }
    emit(start, end, Cut.WORD, sink);
    int part = start;
    for (int i = start + 1; i < end; i++) {
      if (isHump(i, end)) {
        emit(part, i, Cut.PART, sink);
        part = i;
      }
    }
    if (part > start) {
      emit(part, end, Cut.PART, sink);
    }
    return end;
  }

  private int pairs(int start, Sink sink) {
    int first = start;
    int second = after(first);
    while (second < length && Folding.isDense(at(second)) && Folding.isWordPart(at(second))) {
      emit(first, after(second), Cut.WORD, sink);
      first = second;
      second = after(second);
    }
    emit(first, second, first == start ? Cut.WORD : Cut.TAIL, sink);
    return second;
  }

  private void emit(int start, int end, Cut cut, Sink sink) {
    int size = 0;
    for (int i = start; i < end && size < LONGEST_TERM; i = after(i)) {
      String folded = isJoiner(text[i]) ? "" : folded(at(i));
      int taken = Math.min(folded.length(), LONGEST_TERM - size);
      folded.getChars(0, taken, term, size);
      size += taken;
    }
    if (size > 0) {
      sink.accept(term, size, start, end, cut);
    }
  }

  private String folded(int c) {
    @Nullable String[] block = foldedByBlock[c >> 8];
    if (block == null) {
      block = new String[256];
      foldedByBlock[c >> 8] = block;
    }
    String folded = block[c & 0xff];
    if (folded == null) {
      folded = Folding.fold(Character.toString(c));
      block[c & 0xff] = folded;
    }
    return folded;
  }

  private boolean continuesWord(int i) {
    if (i >= length) {
      return false;
    }
    return text[i] < 0x80
        ? isAsciiLetterOrDigit(text[i])
        : Folding.isWordPart(at(i)) && !Folding.isDense(at(i));
  }

  /** Finds the S of {@code cooldownSeconds}, of {@code vec3Scale} and of {@code HTTPServer}. */
  private boolean isHump(int i, int end) {
    return isUpper(i) && (!isUpper(i - 1) || (i + 2 < end && isLower(i + 1) && isLower(i + 2)));
  }

  private boolean isUpper(int i) {
    return Character.getType(text[i]) == Character.UPPERCASE_LETTER;
  }

  private boolean isLower(int i) {
    return Character.getType(text[i]) == Character.LOWERCASE_LETTER;
  }

  private int at(int i) {
    return Character.codePointAt(text, i, length);
  }

  private int after(int i) {
    return i + Character.charCount(at(i));
  }

  private static boolean isJoiner(char c) {
    return c == '-' || c == '\'' || c == '’' || c == '\u2010' || c == '\u2011';
  }

  private static boolean isAsciiLetterOrDigit(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
  }
}
