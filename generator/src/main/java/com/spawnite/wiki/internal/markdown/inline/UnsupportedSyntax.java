package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.spawnite.wiki.internal.problem.Code;
import java.util.List;
import java.util.regex.Pattern;

/** Reports the syntax of other tools that is not read. It stays in the page as text. */
public final class UnsupportedSyntax {
  private static final String INCLUDE =
      "write ::include[path/from/the/game's/folder] on a line of its own";
  private static final String NO_OUTLINE = "remove it: every page gets an outline";

  private record Form(String opener, Pattern rest, String name, String hint) {
    Form(String opener, String rest, String name, String hint) {
      this(opener, Pattern.compile(rest), name, hint);
    }
  }

  private static final Form MDBOOK_INCLUDE =
      new Form(
          "{{#",
          "(?:rustdoc_include|include|playground) ",
          "mdBook's {{#include}}",
          INCLUDE + ", in place of the whole fence");

  private static final Form VITEPRESS_INCLUDE =
      new Form("<!--", " ?@include:", "VitePress' @include", INCLUDE);

  private static final List<Form> FORMS =
      List.of(
          MDBOOK_INCLUDE,
          new Form(
              "<<<",
              " ?[@.]{1,2}/",
              "VitePress' <<< include",
              INCLUDE + ", with {region=name} for a part"),
          new Form("{%", "-? *+include", "Liquid's {% include %}", INCLUDE),
          new Form(
              "{%",
              "-? *+(?:link|post_url) ",
              "Liquid's {% link %}",
              "write the path of the page's file"),
          new Form(
              "{%",
              "-? *+(?!end)[a-z][^{\\n]{0,200}%}",
              "a Liquid or Jinja tag",
              "write what it gives as Markdown, or put it in backticks to show it"),
          new Form(
              "{{",
              "[<%] *+[a-zA-Z]",
              "Hugo's shortcode",
              "write what it gives as Markdown, such as :::note for a notice"),
          new Form(
              "{!", " ?[\\w./-]{1,200}\\.\\w{1,9} ?!}", "markdown-include's {!file!}", INCLUDE),
          new Form("{:toc}", "", "kramdown's {:toc}", NO_OUTLINE),
          new Form(
              "{::", "[a-z]", "kramdown's {::extension}", "remove it, or write it as Markdown"),
          VITEPRESS_INCLUDE);

  private UnsupportedSyntax() {}

  static boolean report(InlineReader in, int at) {
    for (Form form : FORMS) {
      if (reportIf(form, in.text, at, in.source.origin(at), in.page)) {
        break;
      }
    }
    return false;
  }

  /** Reports a block that does nothing but include a file, as mdBook and VitePress write it. */
  public static void reportBlock(String text, int offset, PageSource page) {
    if (!reportIf(MDBOOK_INCLUDE, text, 0, offset, page)) {
      reportIf(VITEPRESS_INCLUDE, text, 0, offset, page);
    }
  }

  private static boolean reportIf(Form form, String text, int at, int offset, PageSource page) {
    boolean found =
        text.startsWith(form.opener, at)
            && form.rest.matcher(text).region(at + form.opener.length(), text.length()).lookingAt();
    if (found) {
      page.report(Code.UNSUPPORTED_SYNTAX, offset, form.name + " is not read", form.hint);
    }
    return found;
  }
}
