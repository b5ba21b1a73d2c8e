package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.Escapes;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Extracts the words from rendered HTML, with one space for each run of white space. */
public final class PlainText {
  /** Each pair is the start and the end of an element whose content is not prose. */
  private static final List<List<String>> SKIPPED =
      List.of(
          List.of(CodeFigure.DIAGRAM, "</pre"),
          List.of(Footnotes.REFERENCE, "</sup"),
          List.of("<script", "</script"),
          List.of("<style", "</style"));

  private final Function<Hole, String> values;
  private final Function<Hole.WikiLink, String> links;
  private char[] words = new char[512];
  private int length;
  private boolean inTag;
  private @Nullable String skipUntil;

  private PlainText(Function<Hole, String> values, Function<Hole.WikiLink, String> links) {
    this.links = links;
    this.values = values;
  }

  /** Returns the text, leaving out each directive. */
  public static String of(Fragment html) {
    return of(html, value -> "");
  }

  /** Returns the text with what the function gives for each directive. */
  public static String of(Fragment html, Function<Hole, String> values) {
    return of(html, values, link -> ofWikiLink(link.target(), link.anchor(), link.label()));
  }

  /** Returns the text with what the functions give for each directive and each wikilink. */
  public static String of(
      Fragment html, Function<Hole, String> values, Function<Hole.WikiLink, String> links) {
    PlainText text = new PlainText(values, links);
    text.add(html);
    int end = text.length > 0 && text.words[text.length - 1] == ' ' ? text.length - 1 : text.length;
    return new String(text.words, 0, end);
  }

  /** Returns the text that a wikilink shows before it is resolved. */
  static String ofWikiLink(String target, @Nullable String anchor, @Nullable String label) {
    return label != null ? label : target.isEmpty() && anchor != null ? anchor : target;
  }

  private void add(Fragment html) {
    for (Fragment.Part part : html.parts()) {
      if (part instanceof Fragment.Text text) {
        addHtml(text.text());
      } else if (skipUntil == null) {
        addHole(part);
      }
    }
  }

  private void addHole(Fragment.Part hole) {
    if (hole instanceof Hole.CodeSpan code) {
      addText(code.text());
    } else if (hole instanceof Hole.Link link && !link.cssClass().equals(Footnotes.BACK_LINK)) {
      add(link.label());
    } else if (hole instanceof Hole.WikiLink link) {
      addText(links.apply(link));
    } else if (hole instanceof Hole.Widget widget) {
      addText(values.apply(widget));
    }
  }

  private void addHtml(String html) {
    int at = 0;
    while (at < html.length()) {
      int next =
          skipUntil != null ? html.indexOf(skipUntil, at) : html.indexOf(inTag ? '>' : '<', at);
      if (skipUntil == null && !inTag) {
        addEscaped(html.substring(at, next < 0 ? html.length() : next));
      }
      if (next < 0) {
        return;
      }
      at = next + 1;
      if (skipUntil != null) {
        skipUntil = null;
      } else {
        inTag = !inTag;
        if (inTag) {
          enterTag(html, next);
        }
      }
    }
  }

  private void enterTag(String html, int at) {
    char first = Chars.at(html, at + 1);
    if (first == 'b' && html.startsWith("<br", at)) {
      addText(" ");
    }
    for (int i = 0; (first == 'p' || first == 's') && i < SKIPPED.size(); i++) {
      if (html.startsWith(SKIPPED.get(i).get(0), at)) {
        skipUntil = SKIPPED.get(i).get(1);
      }
    }
  }

  private void addEscaped(String html) {
    int copied = 0;
    for (int at = html.indexOf('&'); at >= 0; at = html.indexOf('&', at + 1)) {
      int end = Escapes.referenceEnd(html, at);
      if (end > 0) {
        addText(html.substring(copied, at));
        addText(Escapes.reference(html, at, end));
        copied = end;
      }
    }
    addText(html.substring(copied));
  }

  private void addText(String text) {
    int end = length + text.length();
    if (end > words.length) {
      words = Arrays.copyOf(words, Math.max(end, words.length * 2));
    }
    char[] chars = words;
    text.getChars(0, text.length(), chars, length);
    int kept = length;
    for (int i = kept; i < end; i++) {
      if (chars[i] > ' ') {
        chars[kept++] = chars[i];
      } else if (kept > 0 && chars[kept - 1] != ' ') {
        chars[kept++] = ' ';
      }
    }
    length = kept;
  }
}
