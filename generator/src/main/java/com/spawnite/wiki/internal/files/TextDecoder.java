package com.spawnite.wiki.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.problem.Place;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;

/**
 * Reads UTF-8, UTF-16 and Windows-1252. ICU's detector will not do: it takes some western texts for
 * ISO-8859-2.
 */
public final class TextDecoder {
  private TextDecoder() {}

  /**
   * Returns the text without a byte order mark and with {@code \n} line ends, or throws a {@link
   * ProblemException}.
   */
  public static String decode(byte[] bytes, String label) {
    Charset charset = charsetOf(bytes);
    String text = new String(bytes, charset);
    text = charset.equals(UTF_8) && text.indexOf('\uFFFD') >= 0 ? mixed(bytes, label) : text;
    // Some Windows tools still end a file with Ctrl-Z.
    text =
        text.startsWith("\uFEFF") || text.endsWith("\u001A")
            ? text.replaceAll("^\uFEFF+|\u001A\\z", "")
            : text;
    return text.indexOf('\r') < 0
        ? text
        : text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
  }

  public static String read(FileTree files, SourcePath file) {
    return decode(files.read(file), files.label(file));
  }

  /** Without a byte order mark, UTF-16 is recognised by the zero byte of each ASCII character. */
  private static Charset charsetOf(byte[] bytes) {
    int length = Math.min(bytes.length, 512);
    if (length > 1 && List.of("fffe", "feff").contains(HexFormat.of().formatHex(bytes, 0, 2))) {
      return StandardCharsets.UTF_16;
    }
    int evenOverOdd = 0;
    for (int i = 0; i < length; i++) {
      evenOverOdd += bytes[i] == 0 ? 1 - i % 2 * 2 : 0;
    }
    if (bytes.length % 2 != 0 || Math.abs(evenOverOdd) <= length / 6) {
      return UTF_8;
    }
    return evenOverOdd > 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE;
  }

  /**
   * Takes each byte that is no UTF-8 as Windows-1252. No western word has four accented letters in
   * a row.
   */
  private static String mixed(byte[] bytes, String label) {
    CharsetDecoder utf8 = UTF_8.newDecoder();
    ByteBuffer in = ByteBuffer.wrap(bytes);
    CharBuffer out = CharBuffer.allocate(bytes.length);
    while (utf8.decode(in, out, true).isError()) {
      if (in.remaining() >= 4 && (in.getInt(in.position()) & 0x80808080) == 0x80808080) {
        int line = (int) out.flip().chars().filter(c -> c == '\n').count() + 1;
        throw new ProblemException(
            Code.UNREADABLE_FILE,
            new Place(label, line, 0),
            "this is neither UTF-8, UTF-16 nor Windows-1252",
            "save the file as UTF-8; a spreadsheet calls that CSV UTF-8");
      }
      out.put(new String(new byte[] {in.get()}, Charset.forName("windows-1252")));
    }
    return out.flip().toString();
  }
}
