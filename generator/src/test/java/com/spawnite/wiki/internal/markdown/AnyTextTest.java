package com.spawnite.wiki.internal.markdown;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Any text yields a page that holds no script, has unique ids and stays in its container. */
class AnyTextTest {
  static final List<String> MARKDOWN =
      List.of(
          "\n",
          "\n",
          "\n\n",
          "\n\n",
          " ",
          "  ",
          "    ",
          "\t",
          "\r",
          "a",
          "b c",
          "é🔥",
          "\0",
          "# ",
          "## a",
          "### ",
          " {#a}",
          "{#sw:a}",
          "---",
          "===",
          "+++",
          "title: ",
          "> ",
          "- ",
          "1. ",
          "[ ] ",
          "*",
          "**",
          "_",
          "~~",
          "==",
          "`",
          "```",
          "```mermaid",
          "[",
          "]",
          "](",
          ")",
          "![",
          "[[",
          "]]",
          "[a]",
          "[a]: b",
          "(#a)",
          "[^a]",
          "[^a]: ",
          " ^a",
          "|",
          "|-|",
          "\\",
          "&amp;",
          "&#",
          "%%",
          "<!--",
          "-->",
          "[!note]",
          "[!tip]- ",
          ":::",
          ":::note",
          "!!! note",
          "??? tip",
          "=== \"a\"",
          "$",
          "^[a ",
          "{: #a .b}",
          "*[a]: b",
          ":bug:",
          "::: tabs\n",
          "::: code-group\n",
          "== a",
          "<div markdown>",
          "<iframe src=//a>",
          "::map",
          "::entries[",
          ":value{",
          "{",
          "}",
          "\"",
          "'",
          "<",
          ">",
          "javascript:a()",
          "http://a.b",
          "a@b.c",
          "import a from 'a'",
          "export const a = ",
          "{/*",
          "*/}");
  static final List<String> TAGS =
      Stream.of(
              "div",
              "p",
              "b",
              "span",
              "h1",
              "h2",
              "ul",
              "li",
              "dl",
              "dd",
              "dt",
              "table",
              "tr",
              "td",
              "tbody",
              "caption",
              "colgroup",
              "col",
              "section",
              "details",
              "summary",
              "pre",
              "ruby",
              "rt",
              "script",
              "svg",
              "textarea",
              "main",
              "a href='#a'",
              "a href=javascript:a()",
              "a id=a",
              "img src=a onerror=a()",
              "div id='a'",
              "Tabs",
              "TabItem label='<'",
              "Aside",
              "FileTree",
              "LinkCard href='a'",
              "LinkButton href='javascript:a()'",
              "Badge",
              "Code code={a}",
              "Other",
              "")
          .flatMap(
              tag -> Stream.of("<" + tag + ">", "<" + tag + ">", "</" + tag.split(" ")[0] + ">"))
          .toList();

  @Provide
  Arbitrary<String> syntax() {
    return joined(
        Arbitraries.frequencyOf(
            net.jqwik.api.Tuple.of(4, Arbitraries.of(MARKDOWN)),
            net.jqwik.api.Tuple.of(1, Arbitraries.of(TAGS))));
  }

  @Provide
  Arbitrary<String> tags() {
    return joined(
        Arbitraries.oneOf(
            Arbitraries.of(TAGS),
            Arbitraries.of(TAGS),
            Arbitraries.of(
                "\n", "\n\n", "a", "\n\n- ", "\n\n## a\n", "\n\n|a|\n|-|\n", "*", " ^a\n\n")));
  }

  private static Arbitrary<String> joined(Arbitrary<String> pieces) {
    return pieces.list().ofMinSize(1).ofMaxSize(60).map(list -> String.join("", list));
  }

  @Property(seed = "1", tries = 4000)
  void anyMixOfSyntaxes(@ForAll("syntax") String text, @ForAll boolean mdx) {
    PageInvariants.check(text, mdx);
  }

  @Property(seed = "2", tries = 4000)
  void anyMixOfTags(@ForAll("tags") String text, @ForAll boolean mdx) {
    PageInvariants.check(text, mdx);
  }

  @ParameterizedTest
  @ValueSource(strings = {"<section><div>\n- </section>\n ^a", "<table><td>\n\n- </td>\n\n^a"})
  void textsThatOnceBrokeOut(String text) {
    PageInvariants.check(text, false);
    PageInvariants.check(text, true);
  }

  @Property(seed = "3", tries = 500)
  void anyCharacters(@ForAll String text, @ForAll boolean mdx) {
    PageInvariants.check(text, mdx);
  }
}
