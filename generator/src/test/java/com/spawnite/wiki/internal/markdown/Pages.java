package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.scan.PageInput;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.text.Html;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.widget.Widgets;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Parses pages for tests, and fills their holes in the plainest way. */
final class Pages {
  private static final PageParser PARSER = new PageParser(Widgets.ALL);

  private Pages() {}

  static Page md(String text) {
    return parse(text, false, false);
  }

  static Page mdx(String text) {
    return parse(text, true, false);
  }

  static Page parse(String text, boolean mdx, boolean unsafeHtml) {
    return PARSER.parse(
        new PageInput(
            "page.md",
            text,
            mdx
                ? (unsafeHtml
                    ? Set.of(PageInput.Quirk.MDX, PageInput.Quirk.UNSAFE_HTML)
                    : Set.of(PageInput.Quirk.MDX))
                : unsafeHtml ? Set.of(PageInput.Quirk.UNSAFE_HTML) : Set.of(),
            Limits.DEFAULT,
            Messages.ENGLISH));
  }

  /** Returns the body without the line ends beside its tags. */
  static String html(Page page) {
    return compact(page.body());
  }

  static String compact(Fragment html) {
    return fill(html).replaceAll("\n+(?=<)(?!</code|</pre)|(?<=>)\n+", "").strip();
  }

  /** Returns each problem as {@code line code: message}. */
  static List<String> problems(Page page) {
    return page.problems().stream()
        .map(problem -> problem.place().line() + " " + problem.code() + ": " + problem.message())
        .toList();
  }

  static String fill(Fragment html) {
    return html.parts().stream().map(Pages::fill).collect(Collectors.joining());
  }

  /** Returns Markdown with each hole in guillemets. */
  static String source(Fragment markdown) {
    StringBuilder out = new StringBuilder();
    for (Fragment.Part part : markdown.parts()) {
      if (part instanceof Hole.Link link) {
        out.append('«').append(link.destination()).append('»');
      } else if (part instanceof Hole.Media media) {
        out.append('«').append(media.destination()).append('»');
      } else {
        out.append(fill(part));
      }
    }
    return out.toString();
  }

  private static String fill(Fragment.Part part) {
    if (part instanceof Fragment.Text text) {
      return text.text();
    } else if (part instanceof Hole.Id id) {
      return " id=\"" + Html.escape(id.id()) + "\"";
    } else if (part instanceof Hole.Media media) {
      return Html.escape(media.destination());
    } else if (part instanceof Hole.CodeSpan code) {
      return "<code>" + Html.escape(code.text()) + "</code>";
    } else if (part instanceof Hole.Link link) {
      String classes = link.cssClass().isEmpty() ? "" : " class=\"" + link.cssClass() + "\"";
      String href = " href=\"" + Html.escape(link.destination()) + "\"";
      return "<a" + classes + href + link.attributes() + ">" + fill(link.label()) + "</a>";
    } else if (part instanceof Hole.WikiLink link) {
      return hole("wiki", link.target(), link.anchor(), link.label());
    } else if (part instanceof Hole.Embed embed) {
      return hole(embed.block() ? "block" : "embed", embed.target(), embed.anchor(), embed.label());
    }
    Hole.Widget widget = (Hole.Widget) part;
    Stream<String> options = widget.syntax().options.stream().map(widget::text);
    return hole(
        widget.syntax().name.replace(":", ""),
        Stream.concat(Stream.of(widget.subject()), options).toArray(String[]::new));
  }

  private static String hole(String sort, String... fields) {
    String joined =
        Arrays.stream(fields).map(f -> f == null ? "" : f).collect(Collectors.joining(";"));
    return "«" + sort + " " + Html.escape(joined) + "»";
  }
}
