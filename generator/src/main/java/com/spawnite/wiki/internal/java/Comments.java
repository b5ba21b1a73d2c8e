package com.spawnite.wiki.internal.java;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.text.Html;
import com.sun.source.doctree.DeprecatedTree;
import com.sun.source.doctree.DocCommentTree;
import com.sun.source.doctree.DocTree;
import com.sun.source.doctree.ErroneousTree;
import com.sun.source.doctree.HiddenTree;
import com.sun.source.doctree.ParamTree;
import com.sun.source.doctree.ReferenceTree;
import com.sun.source.doctree.ReturnTree;
import com.sun.source.doctree.SeeTree;
import com.sun.source.doctree.SinceTree;
import com.sun.source.doctree.ThrowsTree;
import com.sun.source.doctree.UnknownBlockTagTree;
import com.sun.source.util.DocTreePath;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Name;
import javax.lang.model.element.Parameterizable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;

/** Reads a declaration's comment and its block tags, with what it inherits. */
final class Comments {
  final Members members;
  private final Compilation java;
  private final Signatures signatures;
  private final CommentHtml html;

  Comments(Compilation java, Signatures signatures) {
    this.java = java;
    this.signatures = signatures;
    this.members = new Members(java);
    this.html = new CommentHtml(java, signatures);
  }

  /** Picks one part of a declaration's comment. */
  private interface Part extends BiFunction<Element, DocCommentTree, List<? extends DocTree>> {}

  @Nullable DocTreePath commentOf(@Nullable TreePath path) {
    DocCommentTree comment = path == null ? null : java.trees.getDocCommentTree(path);
    return comment == null ? null : new DocTreePath(path, comment);
  }

  boolean isHidden(@Nullable TreePath path) {
    String text = path == null ? null : java.trees.getDocComment(path);
    return text != null
        && text.contains("@hidden")
        && !tags(java.trees.getDocCommentTree(path), HiddenTree.class).isEmpty();
  }

  /** Returns the first sentence as plain text, or null where there is none. */
  @Nullable String summary(@Nullable DocTreePath comment) {
    String text =
        comment == null ? "" : plain(html.of(comment, comment.getDocComment().getFirstSentence()));
    return text.isEmpty() ? null : text;
  }

  static String plain(String html) {
    return html.isEmpty() ? "" : Jsoup.parseBodyFragment(html).text();
  }

  /** Returns the comment of a package or of a page, which inherits nothing. */
  String text(@Nullable DocTreePath comment) {
    return comment == null ? "" : html.of(comment, comment.getDocComment().getFullBody());
  }

  String text(Element element) {
    String text = part(element, (owner, comment) -> comment.getFullBody());
    // A record's component is described once, in the record's own comment.
    return text.isEmpty()
            && Compilation.ownerOf(element).getKind() == ElementKind.RECORD
            && element instanceof ExecutableElement accessor
            && accessor.getParameters().isEmpty()
        ? parameter(Compilation.ownerOf(element), owner -> element.getSimpleName(), false)
        : text;
  }

  /** Returns a part of the element's own comment, or else of the first that it inherits. */
  private String part(Element element, Part part) {
    String own = own(element, part);
    return own.isEmpty() ? inherited(element, part) : own;
  }

  private String own(Element element, Part part) {
    DocTreePath comment = commentOf(java.pathOf(element));
    return comment == null
        ? ""
        : html.of(
            comment, part.apply(element, comment.getDocComment()), () -> inherited(element, part));
  }

  private String inherited(Element element, Part part) {
    return members.overriddenBy(element).stream()
        .map(other -> own(other, part))
        .filter(text -> !text.isEmpty())
        .findFirst()
        .orElse("");
  }

  private String parameter(Element element, Function<Element, Name> name, boolean isType) {
    return part(
        element,
        (owner, comment) ->
            joined(
                tags(comment, ParamTree.class).stream()
                    .filter(
                        tag ->
                            tag.isTypeParameter() == isType
                                && tag.getName().getName().equals(name.apply(owner)))
                    .map(ParamTree::getDescription)));
  }

  /** Joins the texts of tags that were written more than once. */
  private List<? extends DocTree> joined(Stream<List<? extends DocTree>> texts) {
    return texts
        .flatMap(
            text ->
                Stream.concat(
                    text.stream(), Stream.of(java.trees.getDocTreeFactory().newTextTree(" "))))
        .toList();
  }

  private static <T> List<T> tags(DocCommentTree comment, Class<T> type) {
    return comment.getBlockTags().stream().filter(type::isInstance).map(type::cast).toList();
  }

  /** Returns the block tags of a type or a member. */
  List<Doc.Note> notes(Element element) {
    List<Doc.Note> notes = new ArrayList<>();
    DocTreePath comment = commentOf(java.pathOf(element));
    addParameters(
        element,
        owner -> owner instanceof Parameterizable generic ? generic.getTypeParameters() : List.of(),
        true,
        notes);
    addParameters(
        element,
        owner ->
            owner instanceof ExecutableElement method
                ? method.getParameters()
                : owner instanceof TypeElement type ? type.getRecordComponents() : List.of(),
        false,
        notes);
    add("returns", "", part(element, this::returned), notes);
    if (element instanceof ExecutableElement method) {
      addThrown(method, comment, notes);
    }
    notes.addAll(notes(comment));
    if (java.elements.isDeprecated(element)) {
      Deprecated marked = element.getAnnotation(Deprecated.class);
      String said =
          own(
              element,
              (owner, own) ->
                  joined(tags(own, DeprecatedTree.class).stream().map(DeprecatedTree::getBody)));
      notes.add(
          new Doc.Note(
              marked != null && marked.forRemoval() ? "deprecated.removal" : "deprecated",
              marked == null ? "" : marked.since(),
              said));
    }
    return notes;
  }

  private List<? extends DocTree> returned(Element owner, DocCommentTree comment) {
    return joined(
        Stream.concat(comment.getBlockTags().stream(), comment.getFullBody().stream().limit(1))
            .filter(ReturnTree.class::isInstance)
            .map(tag -> ((ReturnTree) tag).getDescription()));
  }

  /** An overridden method's parameter is found by its position, since its name may differ. */
  private void addParameters(
      Element element,
      Function<Element, List<? extends Element>> parameters,
      boolean isType,
      List<Doc.Note> notes) {
    List<? extends Element> own = parameters.apply(element);
    String label = isType ? "type-parameters" : "parameters";
    Set<Name> names = new HashSet<>();
    for (int i = 0; i < own.size(); i++) {
      int position = i;
      Name name = own.get(i).getSimpleName();
      names.add(name);
      add(
          label,
          name.toString(),
          parameter(
              element,
              owner ->
                  position < parameters.apply(owner).size()
                      ? parameters.apply(owner).get(position).getSimpleName()
                      : name,
              isType),
          notes);
    }
    DocTreePath comment = commentOf(java.pathOf(element));
    for (ParamTree tag :
        comment == null ? List.<ParamTree>of() : tags(comment.getDocComment(), ParamTree.class)) {
      // A tag whose parameter was renamed still says something.
      if (tag.isTypeParameter() == isType && !names.contains(tag.getName().getName())) {
        add(
            label,
            tag.getName().toString(),
            html.of(requireNonNull(comment), tag.getDescription()),
            notes);
      }
    }
  }

  private void addThrown(
      ExecutableElement method, @Nullable DocTreePath comment, List<Doc.Note> notes) {
    Function<String, Part> named =
        name ->
            (owner, other) ->
                joined(
                    tags(other, ThrowsTree.class).stream()
                        .filter(tag -> simpleName(tag.getExceptionName()).equals(name))
                        .map(ThrowsTree::getDescription));
    Set<String> described = new HashSet<>();
    for (ThrowsTree tag :
        comment == null ? List.<ThrowsTree>of() : tags(comment.getDocComment(), ThrowsTree.class)) {
      String name = simpleName(tag.getExceptionName());
      Element type = html.resolve(requireNonNull(comment), tag.getExceptionName());
      described.add(name);
      notes.add(
          new Doc.Note(
              "throws",
              type instanceof TypeElement known ? signatures.link(known) : name,
              html.of(comment, tag.getDescription(), () -> inherited(method, named.apply(name)))));
    }
    for (TypeMirror type : method.getThrownTypes()) {
      if (described.add(simpleName(type))) {
        add(
            "throws",
            signatures.type(type),
            inherited(method, named.apply(simpleName(type))),
            notes);
      }
    }
  }

  private static String simpleName(Object type) {
    return type.toString().replaceFirst(".*\\.", "");
  }

  /**
   * Returns the block tags that any comment may have. Authors and versions are left out, as by
   * {@code javadoc}.
   */
  List<Doc.Note> notes(@Nullable DocTreePath comment) {
    List<Doc.Note> notes = new ArrayList<>();
    if (comment == null) {
      return notes;
    }
    for (DocTree tag : comment.getDocComment().getBlockTags()) {
      if (tag instanceof SinceTree since) {
        add("since", "", html.of(comment, since.getBody()), notes);
      } else if (tag instanceof SeeTree see) {
        List<? extends DocTree> parts = see.getReference();
        add(
            "see",
            "",
            !parts.isEmpty() && parts.get(0) instanceof ReferenceTree target
                ? html.link(comment, target, parts.subList(1, parts.size()), true)
                : html.of(comment, parts),
            notes);
      } else if (tag instanceof UnknownBlockTagTree other) {
        add(other.getTagName(), "", html.of(comment, other.getContent()), notes);
      } else if (tag instanceof ErroneousTree || tag.getKind().name().equals("SPEC")) {
        String[] words = tag.toString().substring(1).split("\\s", 2);
        add(words[0], "", words.length < 2 ? "" : Html.escape(words[1].strip()), notes);
      }
    }
    return notes;
  }

  private static void add(String label, String term, String html, List<Doc.Note> notes) {
    if (!html.isEmpty()) {
      notes.add(new Doc.Note(label, term, html));
    }
  }
}
