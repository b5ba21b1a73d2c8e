package com.spawnite.wiki.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns a file's bytes into text, however it was saved. */
public final class TextDecoder {
  private static final int SNIFFED_BYTES = 512;

  private TextDecoder() {}

  /** Returns the text without a byte order mark, and with {@code \n} line ends. */
  public static String decode(byte[] bytes) {
    return decode(bytes, "", doubt -> {});
  }

  /** Decodes a file, and hands over a warning where its encoding is likely none that we read. */
  public static String decode(byte[] bytes, String label, Consumer<Problem> warnings) {
    Charset wide = wideCharset(bytes);
    String text = new String(bytes, wide == null ? UTF_8 : wide);
    if (wide == null && text.indexOf('\uFFFD') >= 0) {
      text = mixed(bytes);
      if (isLikelyGarbled(bytes)) {
        warnings.accept(
            Code.AMBIGUOUS_DATA.at(
                Place.of(label),
                "it is not UTF-8 and does not look like Windows-1252 either, so its text may be garbled",
                "save it as UTF-8; a spreadsheet calls that CSV UTF-8"));
      }
    }
    return normalize(text);
  }

  /**
   * Tells whether text was read as Windows-1252 and is more likely Cyrillic or East Asian: western
   * words do not have four accented letters in a row.
   */
  private static boolean isLikelyGarbled(byte[] bytes) {
    int run = 0;
    for (int i = 0; i < bytes.length && run < 4; i++) {
      run = bytes[i] < 0 ? run + 1 : 0;
    }
    return run == 4
        && UTF_8
            .newDecoder()
            .decode(ByteBuffer.wrap(bytes), CharBuffer.allocate(bytes.length), true)
            .isError();
  }

  public static String normalize(String text) {
    int start = 0;
    while (start < text.length() && text.charAt(start) == '\uFEFF') {
      start++;
    }
    // Some Windows tools still end a file with Ctrl-Z.
    String body = text.substring(start, text.length() - (text.endsWith("\u001A") ? 1 : 0));
    return body.indexOf('\r') < 0
        ? body
        : body.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
  }

  private static @Nullable Charset wideCharset(byte[] bytes) {
    if (startsWith(bytes, 0xFF, 0xFE, 0, 0) || startsWith(bytes, 0, 0, 0xFE, 0xFF)) {
      return Charset.forName("UTF-32");
    }
    if (startsWith(bytes, 0xFF, 0xFE) || startsWith(bytes, 0xFE, 0xFF)) {
      return StandardCharsets.UTF_16;
    }
    // With no mark, UTF-16 shows in the zero halves of its ASCII characters.
    int length = Math.min(bytes.length, SNIFFED_BYTES);
    int[] zeros = new int[2];
    for (int i = 0; i < length; i++) {
      zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
    }
    if (bytes.length % 2 != 0 || Math.abs(zeros[0] - zeros[1]) <= length / 6) {
      return null;
    }
    return zeros[0] > zeros[1] ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE;
  }

  /** Reads UTF-8, and as Windows-1252 each byte that is not, so a file may even mix the two. */
  private static String mixed(byte[] bytes) {
    Charset windows = Charset.forName("windows-1252");
    CharsetDecoder utf8 = UTF_8.newDecoder();
    ByteBuffer in = ByteBuffer.wrap(bytes);
    CharBuffer out = CharBuffer.allocate(bytes.length);
    while (utf8.decode(in, out, true).isError()) {
      out.put(new String(new byte[] {in.get()}, windows));
    }
    return out.flip().toString();
  }

  private static boolean startsWith(byte[] bytes, int... mark) {
    for (int i = 0; i < mark.length; i++) {
      if (i >= bytes.length || (bytes[i] & 0xFF) != mark[i]) {
        return false;
      }
    }
    return true;
  }
}
