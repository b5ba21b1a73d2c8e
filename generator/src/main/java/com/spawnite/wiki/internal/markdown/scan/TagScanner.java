package com.spawnite.wiki.internal.markdown.scan;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one tag, by CommonMark's grammar or a wider one. */
public final class TagScanner {
  /** The rules for what a tag may contain. */
  public enum Grammar {
    COMMONMARK,
    /** Also accepts, as browsers do, unusual attributes and attributes with no space between. */
    BROWSER,
    /** Also accepts {@code {…}} values, dotted names and {@code <>}. */
    JSX
  }

  private final Lookahead ahead;
  private final String text;
  private final Grammar grammar;
  private final int limit;
  private int at;

  private TagScanner(Lookahead ahead, int start, Grammar grammar) {
    this.ahead = ahead;
    this.text = ahead.text();
    this.grammar = grammar;
    this.limit = ahead.limit(start);
    this.at = start;
  }

  /** Returns the tag that starts at this {@code <}, or null. */
  public static @Nullable Tag scan(Lookahead ahead, int start, Grammar grammar) {
    TagScanner scanner = new TagScanner(ahead, start, grammar);
    Tag tag = scanner.tag();
    ahead.spend(scanner.at - start);
    return tag;
  }

  private @Nullable Tag tag() {
    int start = at++;
    boolean closing = take('/');
    boolean jsx = grammar == Grammar.JSX;
    if (!Chars.isLetter(peek()) && !(jsx && peek() == '>')) {
      return null;
    }
    String name = until(Chars.skipWord(text, at, jsx ? "-._" : "-"));
    List<Tag.Attribute> attributes = new ArrayList<>();
    while (at < limit) {
      int before = at;
      at = Chars.skipWhitespace(text, at);
      boolean separate = at > before || (grammar != Grammar.COMMONMARK && !attributes.isEmpty());
      boolean selfClosing = !closing && take('/');
      if (take('>')) {
        return new Tag(name, closing, selfClosing, attributes, start, at);
      }
      Tag.Attribute attribute = separate && !closing && !selfClosing ? attribute() : null;
      if (attribute == null) {
        break;
      }
      attributes.add(attribute);
    }
    return null;
  }

  private Tag.@Nullable Attribute attribute() {
    char first = peek();
    if (first == '{' && grammar == Grammar.JSX) {
      return expression("...");
    }
    boolean browser = grammar == Grammar.BROWSER;
    if (!Chars.isLetter(first) && first != '_' && first != ':' && !(browser && first == '@')) {
      return null;
    }
    String name = until(Chars.skipWord(text, at + 1, "_.:-"));
    int equals = Chars.skipWhitespace(text, at);
    if (Chars.at(text, equals) != '=') {
      return new Tag.Attribute(name, "", Tag.Form.BARE, at, at);
    }
    at = Chars.skipWhitespace(text, equals + 1);
    char quote = peek();
    if (quote == '{' && grammar == Grammar.JSX) {
      return expression(name);
    }
    boolean quoted = quote == '"' || quote == '\'';
    String stops = quoted ? String.valueOf(quote) : browser ? " \t\n>" : " \t\n\"'=<>`";
    int start = quoted ? ++at : at;
    while (at < limit && stops.indexOf(text.charAt(at)) < 0) {
      at++;
    }
    int end = at;
    return (quoted ? take(quote) : end > start)
        ? new Tag.Attribute(name, text.substring(start, end), Tag.Form.HTML, start, end)
        : null;
  }

  private Tag.@Nullable Attribute expression(String name) {
    int start = at;
    int end = JavaScript.expressionEnd(ahead, start);
    if (end < 0) {
      return null;
    }
    at = end;
    String code = text.substring(start + 1, end - 1).strip();
    boolean number = !code.isEmpty() && code.chars().allMatch(Character::isDigit);
    String value = number ? code : JavaScript.literal(code);
    return value == null
        ? new Tag.Attribute(name, code, Tag.Form.CODE, start, start)
        : new Tag.Attribute(name, value, Tag.Form.STRING, start, start);
  }

  private String until(int end) {
    String taken = text.substring(at, end);
    at = end;
    return taken;
  }

  private char peek() {
    return Chars.at(text, at);
  }

  private boolean take(char c) {
    boolean found = peek() == c;
    at += found ? 1 : 0;
    return found;
  }

  /**
   * Returns the text that ends the processing instruction, declaration or CDATA section that starts
   * here, or null if none does. CommonMark counts these as HTML.
   */
  public static @Nullable String declarationCloser(String text, int at) {
    if (text.startsWith("<?", at)) {
      return "?>";
    }
    if (text.startsWith("<![CDATA[", at)) {
      return "]]>";
    }
    return text.startsWith("<!", at) && Chars.isLetter(Chars.at(text, at + 2)) ? ">" : null;
  }
}
