package com.spawnite.wiki.internal.format.hjson;

import com.spawnite.wiki.internal.format.DataList;
import com.spawnite.wiki.internal.format.DataMap;
import com.spawnite.wiki.internal.format.ParseContext;
import com.spawnite.wiki.internal.format.Scalars;
import com.spawnite.wiki.internal.format.json.JsonFormat;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads Hjson. Its own library keeps neither lines nor the digits of a long number, and refuses the
 * dialect in which a comma or a bracket also ends a text that has no quotes.
 */
public final class HjsonFormat {
  private static final Pattern GAP =
      Pattern.compile("(?s)(?:\\s++|(?:#|//)[^\\n]*+|/\\*.*?\\*/)*+");
  private static final Pattern KEY = Pattern.compile("[^\\s,:\\[\\]{}]++");
  private static final Pattern QUOTED =
      Pattern.compile("\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'");
  private static final Pattern BLOCK = Pattern.compile("(?s)'''(?:[ \\t]*+\\n)?(.*?)'''");

  /** A colour such as 989e12 would otherwise be a number. */
  private static final Pattern LITERAL =
      Pattern.compile(
          "(?!(?=\\d*+[eE])\\p{XDigit}{6}(?:\\p{XDigit}{2})?\\b)(?:true|false|null|-?(?:0|[1-9]\\d*+)(?:\\.\\d++)?(?:[eE][-+]?\\d++)?)"
              + "(?=[ \\t]*+(?:[\\n,\\]}#]|/[/*]|\\z))");

  private static final Pattern LINE = Pattern.compile("[^\\n,:\\[\\]{}][^\\n]*+");
  private static final Pattern ITEM =
      Pattern.compile("[^\\n,:\\[\\]{}](?:[^\\n,\\]#/]|/(?![/*])|(?<!\\s)[#/])*+");

  /** In that dialect, a value of an object on one line ends before the next key or at the brace. */
  private static final Pattern FIELD =
      Pattern.compile("[^\\n,:\\[\\]{}](?:[^\\n,}]|,(?! *+[\\w\"-]++ *+:))*+");

  private final String text;
  private final ParseContext context;
  private final boolean commasSeparate;
  private int at;
  private int line = 1;
  private int lineStart;
  private int lineOfBrace;
  private boolean showsDialect;
  private int doubtfulLine;

  private HjsonFormat(String text, boolean commasSeparate, ParseContext context) {
    this.text = text;
    this.commasSeparate = commasSeparate;
    this.context = context;
  }

  /**
   * Reads the dialect where the separator is a comma, or where no text could be meant otherwise.
   */
  public static @Nullable Object read(String text, ParseContext context) {
    Character separator = context.options().separator();
    if (separator != null) {
      return new HjsonFormat(text, separator == ',', context).root();
    }
    Problems found = new Problems();
    HjsonFormat plain = new HjsonFormat(text, false, context.reportingTo(found));
    try {
      Object value = plain.root();
      if (!plain.showsDialect) {
        context.problems().addAll(found.sorted());
        if (plain.doubtfulLine > 0) {
          context.warnAmbiguous(
              plain.doubtfulLine,
              "this line of a list has a comma, and is read as one text",
              "separator: \",\"",
              "separator: \"\\n\"");
        }
        return value;
      }
    } catch (ProblemException e) {
      if (!plain.showsDialect) {
        throw e;
      }
    }
    return new HjsonFormat(text, true, context).root();
  }

  private @Nullable Object root() {
    if (next() == 0) {
      return null;
    }
    Object value = next() == '{' || next() == '[' ? value(0, false) : object(0, '\0');
    if (next() != 0) {
      throw fault(
          "there is more after the end of the value", "look for a bracket that closes too early");
    }
    return value;
  }

  private @Nullable Object value(int depth, boolean inList) {
    char first = next();
    if (first == '{' || first == '[') {
      context.checkDepth(depth, line, column());
      at++;
      lineOfBrace = first == '{' ? line : lineOfBrace;
      return first == '{' ? object(depth, '}') : list(depth);
    }
    if (first == '"' || first == '\'') {
      return quoted();
    }
    String literal = take(LITERAL);
    if (literal != null) {
      return literal.equals("null") ? null : Scalars.exact(literal);
    }
    boolean isInline = !inList && line == lineOfBrace;
    String bare = take(!commasSeparate ? LINE : inList ? ITEM : isInline ? FIELD : LINE);
    if (bare == null) {
      throw fault(
          "a value is missing here",
          "write one, and put a text that starts with , : [ ] { or } in quotes");
    }
    bare = bare.strip();
    showsDialect |=
        bare.endsWith(",")
            || (isInline && bare.contains("}") && !bare.contains("{"))
            || (inList && bare.indexOf(']') >= 0 && bare.indexOf('[') < 0);
    doubtfulLine = doubtfulLine == 0 && inList && bare.contains(",") ? line : doubtfulLine;
    return commasSeparate ? bare.replaceFirst("\\s*,$", "") : bare;
  }

  private DataMap object(int depth, char end) {
    DataMap map = context.newMap();
    for (int opened = line; !closes(end, opened); ) {
      int keyLine = line;
      int column = column();
      String key = next() == '"' || next() == '\'' ? quoted() : take(KEY);
      if (key == null || next() != ':') {
        throw fault(
            "a name and a colon should stand here",
            "write name: value, and put a name that has spaces in quotes");
      }
      at++;
      context.putLast(map, key, value(depth + 1, false), keyLine, column);
    }
    return map;
  }

  private DataList list(int depth) {
    DataList list = new DataList(context.label());
    for (int opened = line; !closes(']', opened); ) {
      int itemLine = line;
      int column = column();
      list.add(value(depth + 1, true), itemLine, column);
    }
    return list;
  }

  /** Passes a comma, and then the closing bracket if that comes next. */
  private boolean closes(char end, int opened) {
    at += next() == ',' ? 1 : 0;
    if (next() == 0 && end != 0) {
      String why =
          "a text with no quotes runs to the end of its line, so quote one that shares a line";
      throw context.syntax(
          opened, 0, "what opens here is never closed", "add its " + end + "; " + why);
    }
    boolean closes = next() == end;
    at += closes && end != 0 ? 1 : 0;
    return closes;
  }

  private String quoted() {
    int indent = at - lineStart;
    Matcher block = BLOCK.matcher(text).region(at, text.length());
    if (block.lookingAt()) {
      advance(block.end());
      String lines = block.group(1).replaceAll("(?m)^[ \\t]{0," + indent + "}", "");
      return lines.replaceFirst("\\n\\z", "");
    }
    String quoted = text.startsWith("'''", at) ? null : take(QUOTED);
    if (quoted == null) {
      throw fault(
          "this quote is never closed", "close it on this line, or write a long text between '''");
    }
    try {
      return String.valueOf(JsonFormat.read(quoted.replace("\t", "\\t"), context));
    } catch (ProblemException e) {
      throw fault(e.problem().message(), e.problem().hint());
    }
  }

  /** Skips space and comments, and returns the character after them, or zero at the end. */
  private char next() {
    take(GAP);
    return at < text.length() ? text.charAt(at) : 0;
  }

  private @Nullable String take(Pattern token) {
    Matcher match = token.matcher(text).region(at, text.length());
    if (!match.lookingAt()) {
      return null;
    }
    advance(match.end());
    return match.group();
  }

  private void advance(int end) {
    for (; at < end; at++) {
      if (text.charAt(at) == '\n') {
        line++;
        lineStart = at + 1;
      }
    }
  }

  private int column() {
    return at - lineStart + 1;
  }

  private ProblemException fault(String message, String hint) {
    return context.syntax(line, column(), message, hint);
  }
}
