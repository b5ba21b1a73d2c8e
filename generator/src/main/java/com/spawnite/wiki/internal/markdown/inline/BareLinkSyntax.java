package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.path.Media;
import java.util.List;

/** Links bare {@code https://…}, {@code www.…} and email addresses, as GitHub does. */
final class BareLinkSyntax {
  private static final List<String> SCHEMES = List.of("https", "http", "ftp");

  private BareLinkSyntax() {}

  static boolean parse(InlineReader in, int at) {
    char c = in.at(at);
    if (c == '.') {
      return in.at(at - 1) == 'w'
          && in.text.startsWith("www", at - 3)
          && (Chars.isWhitespace(in.at(at - 4)) || "*_~([".indexOf(in.at(at - 4)) >= 0)
          && address(in, at - 3, at + 1, "http://");
    }
    if (c == '@') {
      return mailbox(in, at);
    }
    if (in.text.startsWith("//", at + 1)) {
      for (String scheme : SCHEMES) {
        int start = at - scheme.length();
        if (in.text.regionMatches(true, start, scheme, 0, scheme.length())) {
          return !Chars.isLetter(in.at(start - 1)) && address(in, start, at + 3, "");
        }
      }
    }
    return false;
  }

  private static boolean address(InlineReader in, int start, int host, String prefix) {
    if (start < Math.max(in.textStart(), in.noBareLinkUntil)
        || !Character.isLetterOrDigit(in.at(host))) {
      return false;
    }
    String text = in.text;
    int hostEnd = Chars.skipWord(text, host, "-_.");
    if (!isHost(text.substring(host, trimmed(text, host, hostEnd)))) {
      in.noBareLinkUntil = hostEnd;
      return false;
    }
    String stops = in.bracket == null ? " \t\n<`，。、；！？）」" : " \t\n<`，。、；！？）」]";
    int end = trimmed(text, host, Chars.skipTo(text, host, stops));
    String label = text.substring(start, end);
    return in.takeLink(start, end, label, prefix + label);
  }

  /** Returns whether this can be a host name, whose last two labels may have no underscore. */
  private static boolean isHost(String host) {
    return host.indexOf('_', host.lastIndexOf('.', host.lastIndexOf('.') - 1) + 1) < 0;
  }

  /** Returns where the address ends without the punctuation of the sentence around it. */
  private static int trimmed(String text, int start, int whole) {
    int unopened = 0;
    for (int i = start; i < whole; i++) {
      unopened += text.charAt(i) == ')' ? 1 : text.charAt(i) == '(' ? -1 : 0;
    }
    int end = whole;
    while (end > start + 1) {
      char last = text.charAt(end - 1);
      if (last == ';') {
        int name = end - 1;
        while (name > start && Chars.isAlphanumeric(text.charAt(name - 1))) {
          name--;
        }
        end = name < end - 1 && text.charAt(name - 1) == '&' ? name - 1 : end - 1;
      } else if ("?!.,:*_~'\"".indexOf(last) >= 0 || (last == ')' && unopened-- > 0)) {
        end--;
      } else {
        break;
      }
    }
    return end;
  }

  private static boolean mailbox(InlineReader in, int at) {
    String text = in.text;
    int start = at;
    while (start > in.textStart()
        && (Chars.isAlphanumeric(in.at(start - 1)) || ".-_+".indexOf(in.at(start - 1)) >= 0)) {
      start--;
    }
    int end = Chars.skipWord(text, at + 1, ".-_");
    while (text.charAt(end - 1) == '.') {
      end--;
    }
    String host = text.substring(at + 1, end);
    int dot = host.lastIndexOf('.');
    // Neither package@1.2.3 nor icon@2x.png nor git@host.org:repo is a mailbox.
    if (start == at
        || dot <= 0
        || !Chars.isLetter(text.charAt(end - 1))
        || Media.PICTURES.contains(host.substring(dot + 1))
        || in.at(start - 1) == '/'
        || (in.at(end) == ':' && Chars.isAlphanumeric(in.at(end + 1)))) {
      return false;
    }
    String label = text.substring(start, end);
    return in.takeLink(start, end, label, "mailto:" + label);
  }
}
