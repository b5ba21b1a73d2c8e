package com.spawnite.wiki.internal.emit.template;

import com.spawnite.wiki.internal.expression.Template;
import com.spawnite.wiki.internal.text.MarkdownText;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Collects what a template prints as Markdown in which each value stays text, also inside code. */
final class MarkdownOutput implements Template.Output {
  /** Stands for the entry's written page. */
  static final String PAGE = "\u0001";

  /** Stands for a value until the markup around it is known. */
  private static final char VALUE = '\u0002';

  private static final Pattern CODE =
      Pattern.compile(
          "(?m)^(?<margin>[ \\t>]*+)(?<fence>`{3,}+|~{3,}+)(?<info>[^\\n`]*+)\\n(?<lines>(?s:.*?))(?:^[ \\t>]*+\\k<fence>[`~]*+[ \\t]*+$|\\z)"
              + "|\\\\[\\\\`]|(?<ticks>`++)(?<span>[^\\n]{1,2000}?)(?<!`)\\k<ticks>(?!`)");

  private final StringBuilder markup = new StringBuilder();
  private final Deque<String> values = new ArrayDeque<>();
  private final Function<Object, String> textOf;

  MarkdownOutput(Function<Object, String> textOf) {
    this.textOf = textOf;
  }

  @Override
  public void markup(String text) {
    markup.append(text.replace(VALUE, ' '));
  }

  @Override
  public void value(@Nullable Object value) {
    if (PAGE.equals(value)) {
      markup.append(PAGE);
    } else if (value != null) {
      markup.append(VALUE);
      values.add(textOf.apply(value).replace(PAGE, " "));
    }
  }

  /** Returns the Markdown. It can be called once. */
  String finish() {
    StringBuilder out = new StringBuilder();
    int copied = 0;
    for (Matcher code = CODE.matcher(markup); code.find(); ) {
      if (code.group().indexOf(VALUE) >= 0) {
        out.append(fill(markup.substring(copied, code.start()), MarkdownText::escape));
        boolean isCell = out.substring(out.lastIndexOf("\n") + 1).stripLeading().startsWith("|");
        out.append(code.group("fence") != null ? fence(code) : span(code.group("span"), isCell));
        copied = code.end();
      }
    }
    return out.append(fill(markup.substring(copied), MarkdownText::escape)).toString();
  }

  private String span(String text, boolean isCell) {
    return MarkdownText.code(fill(text, value -> isCell ? value.replace("|", "\\|") : value));
  }

  /** The fence is written anew, since a value may hold the marks that would close it. */
  private String fence(Matcher code) {
    String margin = code.group("margin");
    String info = fill(code.group("info"), value -> value.replaceAll("[`\\p{Cc}]", " "));
    String lines = fill(code.group("lines"), value -> value.replaceAll("\\R", "\n" + margin));
    String ticks = MarkdownText.ticksAround(lines, 3);
    String ended = lines.endsWith("\n") ? lines : lines + "\n";
    return margin + ticks + info + "\n" + ended + margin + ticks;
  }

  private String fill(String text, UnaryOperator<String> escape) {
    StringBuilder out = new StringBuilder();
    text.chars().forEach(c -> out.append(c == VALUE ? escape.apply(values.remove()) : (char) c));
    return out.toString();
  }
}
