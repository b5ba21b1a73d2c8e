package com.spawnite.wiki.internal.path;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Gives any name a file name that Windows, macOS and Linux can all hold, and that no other name
 * gets, even where case is ignored.
 */
public final class SafeNames {
  private static final int LONGEST = 60;
  private static final Pattern MARK = Pattern.compile("\\p{M}");
  private static final Pattern GAP = Pattern.compile("[^a-z0-9]+");
  private static final Pattern EDGE = Pattern.compile("^-|-$");
  private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9]([\\w.-]*[\\w-])?");
  private static final Pattern DEVICE =
      Pattern.compile("(?is)(con|prn|aux|nul|com\\d|lpt\\d)( *\\..*)?");
  private static final Pattern UNPORTABLE =
      Pattern.compile("(?s).*([<>:\"\\\\|?*\\p{Cntrl}\\uFFFD].*|[. ])");

  private SafeNames() {}

  /**
   * Returns a name in lower case as it is. One with capitals gets a suffix that says where they are
   * ({@code maxHealth~8}); any other is {@linkplain #hashed hashed}.
   */
  public static String of(String name) {
    boolean isPlain = name.length() <= LONGEST && PLAIN.matcher(name).matches();
    if (!isPlain || DEVICE.matcher(name).matches() || name.equals("index")) {
      return hashed(name);
    }
    long capitals = 0;
    for (int i = 0; i < name.length(); i++) {
      capitals |= Character.isUpperCase(name.charAt(i)) ? 1L << i : 0;
    }
    return capitals == 0 ? name : name + "~" + Long.toHexString(capitals);
  }

  /** Returns the readable part of a name, then a hash of the whole. */
  public static String hashed(String name) {
    // Hashing the chars, where UTF-8 would merge broken surrogates.
    ByteBuffer chars = ByteBuffer.allocate(name.length() * 2);
    chars.asCharBuffer().put(name);
    return slug(name) + "~x" + Digest.sha256(chars.array()).substring(0, 14);
  }

  /** Returns the ASCII letters and digits of a name in lower case, with hyphens between words. */
  public static String slug(String name) {
    String lower = Normalizer.normalize(name, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
    String slug = GAP.matcher(MARK.matcher(lower).replaceAll("")).replaceAll("-");
    slug = EDGE.matcher(slug.substring(0, Math.min(slug.length(), LONGEST))).replaceAll("");
    return slug.isEmpty() ? "x" : slug;
  }

  /** Tells whether the slug of a name has all of its letters and digits. */
  public static boolean keepsEveryLetter(String slug, String name) {
    long letters = name.codePoints().filter(Character::isLetterOrDigit).count();
    return slug.replace("-", "").length() == letters;
  }

  /** Tells whether every system can hold a file of exactly this name. */
  public static boolean isPortable(String fileName) {
    return !fileName.isEmpty()
        && fileName.getBytes(UTF_8).length <= 200
        && !UNPORTABLE.matcher(fileName).matches()
        && !DEVICE.matcher(fileName).matches();
  }
}
