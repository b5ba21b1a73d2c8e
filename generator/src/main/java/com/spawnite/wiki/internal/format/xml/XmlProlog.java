package com.spawnite.wiki.internal.format.xml;

import com.spawnite.wiki.internal.format.ParseContext;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Removes the document type from an XML file. When the JDK's parser is told to skip it, the parser
 * fails on brackets and emoji, prints to standard error, and drops entities from attributes.
 */
final class XmlProlog {
  /**
   * A comment or a processing instruction. One that is never closed runs to the end of the text.
   */
  private static final String COMMENT = "<!--.*?(?:-->|\\z)|<\\?.*?(?:\\?>|\\z)";

  private static final Pattern PROLOG =
      Pattern.compile("(?s)(?:\\s|" + COMMENT + ")*+(?=<!DOCTYPE)");

  /** Matches an angle bracket, or else a comment or quoted text, in which brackets do not count. */
  private static final Pattern TOKEN =
      Pattern.compile("(?s)" + COMMENT + "|\"[^\"]*+\"?|'[^']*+'?|[<>]");

  private XmlProlog() {}

  /** Returns the text with white space in place of its document type, so that lines still match. */
  static String withoutDoctype(String text, ParseContext context) {
    Matcher prolog = PROLOG.matcher(text);
    if (!prolog.lookingAt()) {
      return text;
    }
    int open = 0;
    Matcher token = TOKEN.matcher(text).region(prolog.end(), text.length());
    while (token.find()) {
      open += token.group().equals("<") ? 1 : token.group().equals(">") ? -1 : 0;
      if (open == 0) {
        String blank = text.substring(prolog.end(), token.end()).replaceAll("[^\n]", " ");
        return prolog.group() + blank + text.substring(token.end());
      }
    }
    int line = prolog.group().split("\n", -1).length;
    throw context.syntax(
        line, 0, "the DOCTYPE is never closed", "close it, or remove it: it is not read");
  }
}
