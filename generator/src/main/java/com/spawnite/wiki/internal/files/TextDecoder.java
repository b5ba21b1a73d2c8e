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
import java.util.HexFormat;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns a file's bytes into text, however it was saved. */
public final class TextDecoder {
  private static final int SNIFFED_BYTES = 512;

  private TextDecoder() {}

  /** Returns the text without a byte order mark, and with {@code \n} line ends. */
  public static String decode(byte[] bytes) {
    return decode(bytes, "", ignored -> {});
  }

  /** Decodes a file, and warns if it seems to be in an encoding that is not supported. */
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
    String start = HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, 4));
    if (start.equals("fffe0000") || start.equals("0000feff")) {
      return Charset.forName("UTF-32");
    }
    if (start.startsWith("fffe") || start.startsWith("feff")) {
      return StandardCharsets.UTF_16;
    }
    // Without a byte order mark, UTF-16 is recognised by the zero byte of each ASCII character.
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

  /** Reads UTF-8, and takes each invalid byte as Windows-1252, so a file may mix the two. */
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
}
