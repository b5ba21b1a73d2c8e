package com.spawnite.wiki.internal.markdown;

import java.util.Set;
import java.util.regex.Pattern;

/** Detects addresses that could run a script. */
public final class SafeAddresses {
  private static final Set<String> SCRIPTS = Set.of("javascript", "vbscript", "data", "blob");

  private static final Pattern INLINE_MEDIA = Pattern.compile("(?iu)data:(image|audio|video)/");

  private SafeAddresses() {}

  public static boolean isSafeLink(String address) {
    return !SCRIPTS.contains(scheme(address));
  }

  public static boolean isSafeMedium(String address) {
    return INLINE_MEDIA.matcher(address).lookingAt() || isSafeLink(address);
  }

  /** Returns the scheme, if any, in lower case and without the spaces that browsers ignore. */
  static String scheme(String address) {
    int colon = address.indexOf(':');
    if (colon < 0) {
      return "";
    }
    StringBuilder scheme = new StringBuilder();
    for (int i = 0; i < colon; i++) {
      char c = address.charAt(i);
      if (c > ' ' && !Character.isSpaceChar(c)) {
        scheme.append(Character.toLowerCase(c));
      }
    }
    return scheme.toString();
  }
}
