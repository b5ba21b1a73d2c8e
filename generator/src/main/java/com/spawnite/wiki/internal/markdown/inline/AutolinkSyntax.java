package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.Chars;

/** An address or a mailbox in angle brackets. */
final class AutolinkSyntax implements InlineSyntax {
  private static final int LONGEST_SCHEME = 32;
  private static final int LONGEST_DOMAIN_LABEL = 63;

  @Override
  public String triggers() {
    return "<";
  }

  @Override
  public boolean parse(InlineReader in, int at) {
    int close = at + 1;
    while (in.at(close) > ' ' && in.at(close) != '<' && in.at(close) != '>') {
      close++;
    }
    if (in.at(close) != '>') {
      return false;
    }
    String address = in.text.substring(at + 1, close);
    if (hasScheme(address)) {
      return in.takeLink(at, close + 1, address, address);
    }
    return isMailbox(address) && in.takeLink(at, close + 1, address, "mailto:" + address);
  }

  private static boolean hasScheme(String address) {
    int colon = Chars.skipWord(address, 0, "+.-");
    return colon >= 2
        && colon <= LONGEST_SCHEME
        && Chars.isLetter(address.charAt(0))
        && Chars.at(address, colon) == ':';
  }

  private static boolean isMailbox(String address) {
    int at = Chars.skipWord(address, 0, ".!#$%&'*+/=?^_`{|}~-");
    if (at == 0 || Chars.at(address, at) != '@') {
      return false;
    }
    do {
      int start = at + 1;
      at = Chars.skipWord(address, start, "-");
      if (at == start
          || at - start > LONGEST_DOMAIN_LABEL
          || address.charAt(start) == '-'
          || address.charAt(at - 1) == '-') {
        return false;
      }
    } while (Chars.at(address, at) == '.');
    return at == address.length();
  }
}
