package com.spawnite.wiki.internal.java;

import com.spawnite.wiki.internal.text.Html;
import com.sun.source.doctree.DocTree;
import com.sun.source.doctree.EndElementTree;
import com.sun.source.doctree.EntityTree;
import com.sun.source.doctree.ErroneousTree;
import com.sun.source.doctree.IndexTree;
import com.sun.source.doctree.LinkTree;
import com.sun.source.doctree.LiteralTree;
import com.sun.source.doctree.ReferenceTree;
import com.sun.source.doctree.ReturnTree;
import com.sun.source.doctree.StartElementTree;
import com.sun.source.doctree.SummaryTree;
import com.sun.source.doctree.SystemPropertyTree;
import com.sun.source.doctree.TextTree;
import com.sun.source.doctree.ValueTree;
import com.sun.source.util.DocTreePath;
import com.vladsch.flexmark.ext.tables.TablesExtension;
import com.vladsch.flexmark.html.HtmlRenderer;
import com.vladsch.flexmark.parser.Parser;
import com.vladsch.flexmark.util.data.DataHolder;
import com.vladsch.flexmark.util.data.MutableDataSet;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/**
 * Writes a comment's text and inline tags as HTML. Tags that came after Java 17 are known by name.
 */
final class CommentHtml {
  private static final String PLACEHOLDER = "\uFFFC";

  private final Compilation java;
  private final Signatures signatures;

  CommentHtml(Compilation java, Signatures signatures) {
    this.java = java;
    this.signatures = signatures;
  }

  String of(DocTreePath comment, List<? extends DocTree> parts) {
    return of(comment, parts, () -> "");
  }

  String of(DocTreePath comment, List<? extends DocTree> parts, Supplier<String> inherited) {
    if (parts.stream().anyMatch(CommentHtml::isMarkdown)) {
      return markdown(comment, parts, inherited);
    }
    StringBuilder out = new StringBuilder();
    parts.forEach(part -> out.append(inline(comment, part, inherited)));
    return out.toString().strip();
  }

  private static boolean isMarkdown(DocTree part) {
    return part.getKind().name().equals("MARKDOWN");
  }

  private String markdown(
      DocTreePath comment, List<? extends DocTree> parts, Supplier<String> inherited) {
    Predicate<DocTree> isText = part -> isMarkdown(part) || part.toString().isBlank();
    String text =
        parts.stream()
            .map(part -> isText.test(part) ? part.toString().replace(PLACEHOLDER, "") : PLACEHOLDER)
            .collect(Collectors.joining());
    DataHolder options =
        new MutableDataSet().set(Parser.EXTENSIONS, List.of(TablesExtension.create()));
    String html =
        HtmlRenderer.builder(options)
            .build()
            .render(Parser.builder(options).build().parse(text))
            .strip();
    Iterator<? extends DocTree> tags = parts.stream().filter(isText.negate()).iterator();
    return Pattern.compile(PLACEHOLDER)
        .matcher(html.replaceFirst("(?s)^<p>((?:(?!</p>).)*+)</p>$", "$1"))
        .replaceAll(
            unused ->
                Matcher.quoteReplacement(
                    tags.hasNext() ? inline(comment, tags.next(), inherited) : ""));
  }

  private String inline(DocTreePath comment, DocTree part, Supplier<String> inherited) {
    if (part instanceof TextTree text) {
      return Html.escape(text.getBody());
    } else if (part instanceof StartElementTree
        || part instanceof EndElementTree
        || part instanceof EntityTree) {
      return part.toString().replaceAll("\\{@docRoot}/?", "/");
    } else if (part instanceof LiteralTree literal) {
      String text = Html.escape(literal.getBody().getBody());
      return part.getKind() == DocTree.Kind.CODE ? "<code>" + text + "</code>" : text;
    } else if (part instanceof LinkTree link) {
      return link(
          comment, link.getReference(), link.getLabel(), part.getKind() == DocTree.Kind.LINK);
    } else if (part instanceof ValueTree value) {
      Element field =
          value.getReference() == null
              ? java.trees.getElement(comment.getTreePath())
              : resolve(comment, value.getReference());
      Object constant =
          field instanceof VariableElement variable ? variable.getConstantValue() : null;
      return "<code>"
          + Html.escape(
              constant == null ? part.toString() : java.elements.getConstantExpression(constant))
          + "</code>";
    } else if (part instanceof ReturnTree returned) {
      return "Returns " + of(comment, returned.getDescription(), inherited) + ".";
    } else if (part instanceof SummaryTree summary) {
      return of(comment, summary.getSummary(), inherited);
    } else if (part instanceof IndexTree index) {
      return Html.escape(index.getSearchTerm().toString().replace("\"", ""));
    } else if (part instanceof SystemPropertyTree property) {
      return "<code>" + property.getPropertyName() + "</code>";
    }
    String written = part instanceof ErroneousTree fault ? fault.getBody() : part.toString();
    return switch (part.getKind()) {
      case INHERIT_DOC -> inherited.get();
      case COMMENT, DOC_ROOT, DOC_TYPE -> "";
      default ->
          written.startsWith("{@snippet")
              ? Snippets.html(written, java.files)
              : Html.escape(written);
    };
  }

  @Nullable Element resolve(DocTreePath comment, ReferenceTree reference) {
    Element element = java.trees.getElement(new DocTreePath(comment, reference));
    return element == null
            || element.asType().getKind() == TypeKind.ERROR
            || element instanceof TypeParameterElement
            || element instanceof ModuleElement
        ? null
        : element;
  }

  /**
   * Writes a link. One to a missing class is made from its name, for a bundle may have that page.
   */
  String link(
      DocTreePath comment,
      @Nullable ReferenceTree reference,
      List<? extends DocTree> label,
      boolean isCode) {
    String written = reference == null ? "" : reference.getSignature().replaceAll("\\s+", " ");
    Element target = reference == null ? null : resolve(comment, reference);
    String[] parts = written.split("#", 2);
    String address = target == null ? null : signatures.addresses.of(target);
    Element here =
        target == null && parts[0].matches("[\\w.]+")
            ? java.trees.getElement(comment.getTreePath())
            : null;
    if (here != null && java.pathOf(here) != null) {
      address =
          signatures.addresses.of(java.qualify(parts[0], Compilation.ownerOf(here)))
              + (parts.length > 1 ? "#" + parts[1] : "");
    } else if (target instanceof TypeElement && written.contains("##")) {
      address += parts[1];
    }
    String text = of(comment, label);
    if (text.isEmpty()) {
      String type =
          target == null || target instanceof PackageElement
              ? parts[0]
              : Doc.withoutPackage(parts[0]);
      String member =
          parts.length == 1
              ? ""
              : target instanceof ExecutableElement && !written.contains("(")
                  ? signatures.titleOf(target)
                  : parts[1];
      text = Html.escape(type + (type.isEmpty() || member.isEmpty() ? "" : ".") + member);
      text = isCode ? "<code>" + text + "</code>" : text;
    }
    return address == null ? text : "<a href=\"" + Html.escape(address) + "\">" + text + "</a>";
  }
}
