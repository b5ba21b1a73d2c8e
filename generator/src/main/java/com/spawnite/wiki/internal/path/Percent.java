package com.spawnite.wiki.internal.path;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Percent-encoding for paths. Unlike the encoding of forms, it leaves {@code +} a plus. */
public final class Percent {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private Percent() {}

  public static String encodePath(String path) {
    return encode(path, "-._~/");
  }

  public static String encodeAnchor(String anchor) {
    // A method's anchor keeps its parentheses. Being a pair, they do not end a link in Markdown.
    int open = anchor.indexOf('(');
    boolean isMethod =
        open > 0 && open == anchor.lastIndexOf('(') && anchor.indexOf(')') == anchor.length() - 1;
    return encode(anchor, isMethod ? "-._~/:()," : "-._~/:");
  }

  /** Returns an anchor as it ends an address, or nothing for none. */
  public static String fragment(@Nullable String anchor) {
    return anchor == null ? "" : "#" + encodeAnchor(anchor);
  }

  /** Decodes what is validly encoded, and leaves a stray {@code %} as it is. */
  public static String decode(String text) {
    if (text.indexOf('%') < 0) {
      return text;
    }
    byte[] bytes = text.getBytes(UTF_8);
    int length = 0;
    for (int i = 0; i < bytes.length; i++) {
      if (bytes[i] == '%'
          && i + 2 < bytes.length
          && HexFormat.isHexDigit(bytes[i + 1])
          && HexFormat.isHexDigit(bytes[i + 2])) {
        bytes[length++] = (byte) HexFormat.fromHexDigits(new String(bytes, i + 1, 2, UTF_8));
        i += 2;
      } else {
        bytes[length++] = bytes[i];
      }
    }
    return new String(bytes, 0, length, UTF_8);
  }

  private static String encode(String text, String kept) {
    int plain = 0;
    while (plain < text.length() && isKept(text.charAt(plain), kept)) {
      plain++;
    }
    if (plain == text.length()) {
      return text;
    }
    StringBuilder out = new StringBuilder();
    for (byte b : text.getBytes(UTF_8)) {
      if (b >= 0 && isKept((char) b, kept)) {
        out.append((char) b);
      } else {
        out.append('%').append(HEX.toHexDigits(b));
      }
    }
    return out.toString();
  }

  private static boolean isKept(char c, String kept) {
    return (c >= 'a' && c <= 'z')
        || (c >= '0' && c <= '9')
        || (c >= 'A' && c <= 'Z')
        || kept.indexOf(c) >= 0;
  }
}
