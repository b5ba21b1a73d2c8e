package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.Options;
import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.text.Html;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/**
 * MkDocs' and kramdown's {@code {: #id .class width="20" }}.
 *
 * @param attached whether it directly follows a link or an image, which it then describes
 * @param id empty where it gives none
 * @param others the further attributes that are kept, as safe HTML
 */
public record AttributeList(boolean attached, String id, String classes, String others, int at)
    implements Inline {
  private static final Set<String> KEPT = Set.of("width", "height", "align", "lang", "dir");

  /** A reader would not miss these. */
  private static final Set<String> IGNORED =
      Set.of("target", "rel", "loading", "title", "download", "data-toc-label");

  private static final Pattern NAME = Pattern.compile("\\.[a-zA-Z_][\\w-]*+|#[\\p{L}\\w-]++");

  /** Returns every attribute but the id, each with a space before it. */
  public String html() {
    return (classes.isEmpty() ? "" : Html.attribute("class", classes)) + others;
  }

  static boolean parse(InlineReader in, int at) {
    boolean colon = in.at(at + 1) == ':';
    Inline before = in.justBefore(at);
    boolean follows =
        before instanceof Inline.LinkEnd
            || before instanceof Inline.CodeSpan
            || before instanceof Delimiter;
    int close = Chars.skipTo(in.text, at + 1, "{}\n");
    boolean ends = close == in.text.length() - 1 && Chars.isWhitespace(in.at(at - 1));
    if (in.at(close) != '}' || !(colon || follows || ends)) {
      return false;
    }
    List<Options.Option> options = Options.parse(in.text.substring(at + (colon ? 2 : 1), close));
    // Braces such as {player} and {hp=3} are prose.
    if (options.isEmpty()
        || !options.stream()
            .allMatch(it -> !it.key().isEmpty() || NAME.matcher(it.value()).matches())
        || !(colon || isTelling(options.get(0), follows))) {
      return false;
    }
    boolean attached = before instanceof Inline.LinkEnd;
    return in.take(at, close + 1, of(options, attached, in.source.origin(at), in.page));
  }

  private static boolean isTelling(Options.Option first, boolean follows) {
    String key = first.key();
    return key.isEmpty()
        ? follows || first.value().startsWith(".")
        : follows && (KEPT.contains(key) || IGNORED.contains(key) || key.equals("style"));
  }

  private static AttributeList of(
      List<Options.Option> options, boolean attached, int at, PageSource page) {
    String id = "";
    StringJoiner classes = new StringJoiner(" ");
    StringBuilder others = new StringBuilder();
    for (Options.Option option : options) {
      boolean isShort = option.key().isEmpty();
      String key = !isShort ? option.key() : option.value().startsWith("#") ? "id" : "class";
      String value = option.value().substring(isShort ? 1 : 0);
      if (key.equals("id")) {
        id = value;
      } else if (key.equals("class")) {
        classes.add(value.equals("md-button") ? "link-button" : value);
      } else if (KEPT.contains(key)) {
        others.append(Html.attribute(key, value));
      } else if (!IGNORED.contains(key)) {
        page.report(
            Code.DROPPED_HTML,
            at,
            "dropped the attribute " + key,
            "give it a class, and style that in a sheet under theme.css in wiki.yml");
      }
    }
    return new AttributeList(attached, id, classes.toString(), others.toString(), at);
  }
}
