package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.LinkSyntax;
import com.spawnite.wiki.internal.markdown.scan.WidgetSyntax;
import com.spawnite.wiki.internal.problem.Code;

/** Parses the directives that can stand inside a sentence, and reports those that cannot. */
final class DirectiveSyntax {
  private DirectiveSyntax() {}

  static boolean parse(InlineReader in, int at) {
    String text = in.text;
    WidgetSyntax syntax = in.page.widgetAt(text, at);
    int open = syntax == null ? at : at + syntax.name.length();
    if (syntax == null || !(in.at(open) == '[' || (in.at(open) == '{' && !syntax.needsSubject()))) {
      return false;
    }
    if (syntax.isBlock()) {
      String hint = "give it a line of its own, or put it in backticks to show it as text";
      return Chars.isWhitespace(in.at(at - 1))
          && report(in, at, syntax.name + " is not alone on its line", hint);
    }
    int brace = in.at(open) == '[' ? LinkSyntax.delimitedEnd(text, open, ']', "[\n") : open;
    int end = in.at(brace) == '{' ? LinkSyntax.delimitedEnd(text, brace, '}', "{\n") : brace;
    String subject = brace <= open ? "" : text.substring(open + 1, brace - 1).strip();
    String options = end <= brace ? "" : text.substring(brace + 1, end - 1).strip();
    boolean isWhole = end >= 0 && !(syntax.needsSubject() ? subject : options).isEmpty();
    // Text such as map:entry[0] is not meant as a directive.
    if (Chars.isAlphanumeric(in.at(at - 1))
        && (syntax.needsSubject() ? !subject.contains(":") : !isWhole)) {
      return false;
    }
    return isWhole
        ? in.take(at, end, new Inline.Widget(syntax, subject, options, in.source.origin(at, end)))
        : report(in, at, "cannot read this " + syntax.name, "write it as " + syntax.example);
  }

  private static boolean report(InlineReader in, int at, String message, String hint) {
    in.page.report(Code.INVALID_DIRECTIVE, in.source.origin(at), message, hint);
    return false;
  }
}
