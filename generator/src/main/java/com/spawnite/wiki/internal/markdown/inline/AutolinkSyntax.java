package com.spawnite.wiki.internal.markdown.inline;

import java.util.regex.Pattern;

/** Parses a web or email address in angle brackets. */
final class AutolinkSyntax {
  private static final Pattern SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]{1,31}:");
  private static final String LABEL = "(?!-)[a-zA-Z0-9-]{1,63}+(?<!-)";
  private static final Pattern MAILBOX =
      Pattern.compile("[\\w.!#$%&'*+/=?^`{|}~-]++@" + LABEL + "(?:\\." + LABEL + ")*+");

  private AutolinkSyntax() {}

  static boolean parse(InlineReader in, int at) {
    int close = at + 1;
    while (in.at(close) > ' ' && in.at(close) != '<' && in.at(close) != '>') {
      close++;
    }
    if (in.at(close) != '>') {
      return false;
    }
    String address = in.text.substring(at + 1, close);
    if (SCHEME.matcher(address).lookingAt()) {
      return in.takeLink(at, close + 1, address, address);
    }
    return MAILBOX.matcher(address).matches()
        && in.takeLink(at, close + 1, address, "mailto:" + address);
  }
}
