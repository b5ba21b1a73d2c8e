package com.spawnite.wiki.internal.markdown.scan;

import static java.util.stream.Collectors.toSet;

import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One page's text and parser settings, with the problems and hidden ranges found so far. */
public final class PageSource {
  private static final Pattern WITH_ATTRIBUTE =
      Pattern.compile("<([A-Z]\\w*+)\\s++[\\w:-]++=[\"'{]");

  private final PageInput input;
  private final List<? extends WidgetSyntax> widgets;
  private final String text;
  private final Dialect dialect;

  private final Lookahead lookahead;
  private final List<Problem> problems = new ArrayList<>();
  private final List<Range> hidden = new ArrayList<>();
  private final Set<Integer> longComments = new HashSet<>();
  private final int[] lineStarts;
  private @Nullable Set<String> closedTags;
  private @Nullable Set<String> tagsWithAttributes;
  private IntUnaryOperator lineInFile = IntUnaryOperator.identity();
  private boolean hasFormula;
  private boolean reportedDepth;

  /** Takes the page's text with what it includes. */
  public PageSource(
      PageInput input, String text, Dialect dialect, List<? extends WidgetSyntax> widgets) {
    this.input = input;
    this.text = text;
    this.dialect = dialect;
    this.widgets = widgets;
    this.lookahead = new Lookahead(text);
    this.lineStarts =
        IntStream.iterate(0, at -> at <= text.length(), at -> Chars.lineEnd(text, at) + 1)
            .toArray();
  }

  public String text() {
    return text;
  }

  public boolean isMdx() {
    return dialect == Dialect.MDX;
  }

  public boolean hasExtensions() {
    return dialect != Dialect.COMMONMARK;
  }

  public boolean unsafeHtml() {
    return has(PageInput.Quirk.UNSAFE_HTML);
  }

  public boolean has(PageInput.Quirk quirk) {
    return input.quirks().contains(quirk);
  }

  /** Returns the widget whose name stands at this place of a text, or null. */
  public @Nullable WidgetSyntax widgetAt(String in, int at) {
    for (WidgetSyntax widget : widgets) {
      if (in.startsWith(widget.name, at)
          && Chars.skipWord(in, at + widget.name.length(), "-_") == at + widget.name.length()) {
        return widget;
      }
    }
    return null;
  }

  public Messages messages() {
    return input.messages();
  }

  public Lookahead lookahead() {
    return lookahead;
  }

  public List<Problem> problems() {
    return problems;
  }

  /** Returns the ranges, such as comments, that must not appear in any built file. */
  public List<Range> hidden() {
    return hidden;
  }

  public void hide(Range range) {
    hidden.add(range);
  }

  /** Notes a comment that starts here, inside a block, and may end after it. */
  public void openLongComment(int offset) {
    longComments.add(offset);
  }

  public boolean opensLongComment(int offset) {
    return longComments.contains(offset);
  }

  public void report(Code code, int offset, String message, String hint) {
    problems.add(code.at(place(offset), message, hint));
  }

  public int maxDepth() {
    return input.limits().pageDepth();
  }

  /** Returns whether this depth exceeds the limit. Only the first such place is reported. */
  public boolean isTooDeep(int depth, int offset, String what) {
    if (depth > maxDepth() && !reportedDepth) {
      reportedDepth = true;
      String message = what + " are nested more than " + maxDepth() + " deep";
      problems.add(Limits.exceeded(place(offset), message, "pageDepth").problem());
    }
    return depth > maxDepth();
  }

  /** Returns whether the page has a closing tag of this name anywhere. */
  public boolean closes(String tagName) {
    if (closedTags == null) {
      closedTags = new HashSet<>();
      for (int at = text.indexOf("</"); at >= 0; at = text.indexOf("</", at + 2)) {
        closedTags.add(text.substring(at + 2, Chars.skipWord(text, at + 2, "-._")));
      }
    }
    return closedTags.contains(tagName);
  }

  /** Returns whether a tag of this capitalised name has an attribute anywhere, as components do. */
  public boolean givesAttributes(String tagName) {
    if (tagsWithAttributes == null) {
      tagsWithAttributes =
          WITH_ATTRIBUTE.matcher(text).results().map(tag -> tag.group(1)).collect(toSet());
    }
    return tagsWithAttributes.contains(tagName);
  }

  public void noteFormula() {
    hasFormula = true;
  }

  public boolean hasFormula() {
    return hasFormula;
  }

  /** Says which line of the file each line of the text came from, where files were included. */
  public void mapLines(IntUnaryOperator lineInFile) {
    this.lineInFile = lineInFile;
  }

  public Place place(int offset) {

    int found = Arrays.binarySearch(lineStarts, offset);
    int line = found >= 0 ? found : -found - 2;
    return new Place(input.label(), lineInFile.applyAsInt(line + 1), offset - lineStarts[line] + 1);
  }
}
