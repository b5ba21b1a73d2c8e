package com.spawnite.wiki.internal.java;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.Link;
import com.spawnite.wiki.internal.files.JarTree;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.settings.ApiSettings;
import com.spawnite.wiki.internal.text.Html;
import com.spawnite.wiki.internal.value.Plain;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.DocTreePath;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.Elements;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;

/**
 * Makes an entry of each public package and type, and of each page among their {@code doc-files}.
 */
final class ApiReader {
  private static final Pattern LOCAL_TYPE = Pattern.compile("(?<!@)«/([^|#]+)\\.html");

  private final Compilation java;
  private final Signatures signatures;
  private final JavadocAddresses addresses;
  private final Comments comments;
  private final Map<Element, Boolean> isPublic = new HashMap<>();
  private final Map<String, TreePath> packageComments = new HashMap<>();
  private final List<JavaRegistry.Documented> entries = new ArrayList<>();

  ApiReader(Compilation java, Signatures signatures, Comments comments) {
    this.java = java;
    this.signatures = signatures;
    this.addresses = signatures.addresses;
    this.comments = comments;
    for (CompilationUnitTree unit : java.units) {
      if (unit.getPackage() != null && java.fileOf(unit).path().stem().equals("package-info")) {
        packageComments.put(
            String.valueOf(unit.getPackageName()),
            new TreePath(new TreePath(unit), unit.getPackage()));
      }
    }
  }

  List<JavaRegistry.Documented> read(ApiSettings settings) {
    Map<PackageElement, List<TypeElement>> packages = new LinkedHashMap<>();
    for (TypeElement type : java.declared) {
      PackageElement home = java.elements.getPackageOf(type);
      if (isPublic(type)
          && java.isExported(java.unitOf(type))
          && !settings.excludes(type.toString())
          && !comments.isHidden(packageComments.get(home.toString()))) {
        packages.computeIfAbsent(home, unused -> new ArrayList<>()).add(type);
      }
    }
    List<JavaFiles.File> others =
        java.files.stream()
            .filter(
                file ->
                    JavaFiles.isForComments(file.path()) || file.path().extension().equals("html"))
            .toList();
    packages.forEach(
        (home, types) -> {
          EntryId id = addPackage(home, types, others);
          types.forEach(type -> addType(type, id));
        });
    return entries;
  }

  private boolean isPublic(Element element) {
    Boolean known = isPublic.get(element);
    if (known == null) {
      known =
          (element.getModifiers().contains(Modifier.PUBLIC)
                  || element.getModifiers().contains(Modifier.PROTECTED))
              && !comments.isHidden(java.pathOf(element))
              && !(element instanceof TypeElement
                  && element.getEnclosingElement() instanceof TypeElement outer
                  && !isPublic(outer));
      isPublic.put(element, known);
    }
    return known;
  }

  private EntryId addPackage(
      PackageElement home, List<TypeElement> types, List<JavaFiles.File> others) {
    String name = home.isUnnamed() ? "unnamed-package" : home.toString();
    DocTreePath comment = comments.commentOf(packageComments.get(name));
    Set<SourcePath> folders =
        types.stream()
            .map(type -> java.fileOf(java.unitOf(type)).path().parent())
            .collect(Collectors.toSet());
    Map<String, Doc> files = new LinkedHashMap<>();
    EntryId id = new EntryId(Doc.KIND, name);
    for (JavaFiles.File file : others) {
      int at = ("/" + file.path()).indexOf("/doc-files/");
      if (comment == null
          && file.path().fileName().equals("package.html")
          && folders.contains(file.path().parent())) {
        comment = java.trees.getDocTreePath(java.open(file), home);
      } else if (at >= 0
          && folders.contains(
              new SourcePath(file.path().value().substring(0, Math.max(0, at - 1))))) {
        String path =
            new SourcePath(addresses.pathOf(home))
                .parent()
                .child(file.path().value().substring(at))
                .value();
        if (file.path().extension().matches("x?html?")) {
          String title = Jsoup.parse(file.text()).title();
          entries.add(
              new JavaRegistry.Documented(
                  Entry.builder(Doc.KIND, path)
                      .title(title.isEmpty() ? file.path().fileName() : title)
                      .parent(id)
                      .build(),
                  file.tree().place(file.path()),
                  Doc.of(
                      "page",
                      title,
                      path,
                      List.of(),
                      comments.text(java.trees.getDocTreePath(java.open(file), home)))));
        } else {
          files.put(
              path,
              Doc.of(
                  Doc.FILE,
                  "",
                  path,
                  List.of(),
                  Base64.getEncoder().encodeToString(file.tree().read(file.path()))));
        }
      }
    }
    entries.add(
        new JavaRegistry.Documented(
            Entry.builder(Doc.KIND, name)
                .title(name)
                .description(comments.summary(comment))
                .properties(Map.of("declaration", "package " + name))
                .build(),
            java.placeOf(types.get(0)),
            new Doc(
                "package",
                name,
                addresses.pathOf(home),
                List.of("package-description"),
                "",
                comments.text(comment),
                comments.notes(comment),
                List.copyOf(files.values()),
                comment == null)));
    return id;
  }

  private void addType(TypeElement type, EntryId home) {
    List<Doc> members = new ArrayList<>();
    Map<String, @Nullable Object> declared = new LinkedHashMap<>();
    Set<Link> links = new LinkedHashSet<>();
    String signature = signatures.of(type, this::isPublic);
    signature
        .lines()
        .filter(line -> line.matches(" +(extends|implements) .*"))
        .forEach(line -> addLinks(line.strip().split(" ", 2)[0], withoutArguments(line), links));
    comments
        .members
        .of(type, this::isPublic)
        .forEach(
            (owner, all) -> {
              if (owner.equals(type) || !isPublic(owner)) {
                // A reader cannot see a supertype that is not public, so its members count as the
                // type's own.
                all.stream()
                    .filter(member -> owner.equals(type) || !(member instanceof TypeElement))
                    .forEach(member -> members.add(member(member, declared, links)));
              } else {
                members.add(
                    Doc.of(
                        Doc.INHERITED,
                        owner.toString(),
                        addresses.of(owner),
                        all.stream()
                            .map(
                                member ->
                                    member instanceof TypeElement
                                        ? "." + member.getSimpleName()
                                        : addresses.anchorsOf(member).get(0))
                            .toList(),
                        ""));
              }
            });
    EntryId id = new EntryId(Doc.KIND, type.toString());
    links.removeIf(link -> link.target().equals(id));
    List<Doc.Note> notes = comments.notes(type);
    java.supertypesOf(type).stream()
        .filter(above -> isPublic(above) && !above.toString().equals("java.lang.Object"))
        .forEach(above -> notes.add(new Doc.Note("supertypes", signatures.link(above), "")));
    String text = comments.text(type);
    JavaFiles.File file = java.fileOf(java.unitOf(type));
    entries.add(
        new JavaRegistry.Documented(
            Entry.builder(Doc.KIND, id.name())
                .title(Compilation.nameOf(type))
                .parent(home)
                .links(List.copyOf(links))
                .description(comments.summary(comments.commentOf(java.pathOf(type))))
                .source(file.tree() instanceof JarTree ? null : file.path().value())
                .properties(
                    Plain.object("declaration", oneLine(type, signature), "members", declared))
                .build(),
            java.placeOf(type),
            new Doc(
                Signatures.sortOf(type),
                Compilation.nameOf(type),
                addresses.pathOf(type),
                List.of("class-description"),
                signature,
                text,
                notes,
                members,
                text.isEmpty())));
  }

  /** Describes a member, and notes its declaration and the types that it takes or returns. */
  private Doc member(Element member, Map<String, @Nullable Object> declared, Set<Link> links) {
    if (member instanceof TypeElement nested) {
      String summary = comments.summary(comments.commentOf(java.pathOf(nested)));
      String signature =
          Signatures.sortOf(nested)
              + " "
              + Doc.link(addresses.of(nested), nested.getSimpleName().toString());
      return new Doc(
          "nested-class",
          "",
          "",
          List.of(),
          signature,
          Html.escape(Objects.toString(summary, "")),
          List.of(),
          List.of(),
          false);
    }
    List<Doc.Note> notes = comments.notes(member);
    String signature =
        member instanceof ExecutableElement method
            ? signatures.of(method, true)
            : signatures.of((VariableElement) member);
    String bare =
        member instanceof ExecutableElement method ? signatures.of(method, false) : signature;
    declared.put(addresses.anchorsOf(member).get(0), oneLine(member, bare));
    if (member instanceof ExecutableElement method) {
      addLinks("returns", signatures.returnType(method), links);
      addLinks("takes", bare.substring(bare.indexOf("«|"), bare.lastIndexOf(')')), links);
    }
    String text = comments.text(member);
    boolean isBare =
        text.isEmpty()
            && notes.isEmpty()
            && java.pathOf(member) != null
            && java.elements.getOrigin(member) == Elements.Origin.EXPLICIT;
    boolean hasClass = false;
    for (ExecutableElement other : comments.members.overriddenBy(member)) {
      TypeElement owner = Compilation.ownerOf(other);
      boolean isClass = owner.getKind().isClass();
      if (isPublic(owner) && isPublic(other) && !(isClass && hasClass)) {
        hasClass |= isClass;
        // Another library's comment is only a link away.
        isBare &= java.pathOf(other) != null;
        notes.add(
            new Doc.Note(
                other.getModifiers().contains(Modifier.ABSTRACT) ? "implements" : "overrides",
                Doc.link(
                    addresses.of(other), Compilation.nameOf(owner) + "." + other.getSimpleName()),
                ""));
      }
    }
    String group =
        Compilation.ownerOf(member).getKind() == ElementKind.ANNOTATION_TYPE
                && member instanceof ExecutableElement
            ? "annotation-interface-element"
            : member.getKind().name().toLowerCase(Locale.ROOT).replace('_', '-');
    return new Doc(
        group,
        signatures.titleOf(member),
        "",
        addresses.anchorsOf(member),
        signature,
        text,
        notes,
        List.of(),
        isBare);
  }

  private String oneLine(Element element, String signature) {
    return (java.elements.isDeprecated(element) ? Doc.DEPRECATED : "")
        + Doc.withoutLinks(signature)
            .replace("(\n    ", "(")
            .replace("\n    ", " ")
            .replace('\n', ' ');
  }

  private static String withoutArguments(String types) {
    String fewer = types.replaceAll("<[^<>]*>", "");
    return fewer.equals(types) ? types : withoutArguments(fewer);
  }

  /** Links to each type of a signature that may have a page in this site. */
  private static void addLinks(String relation, String signature, Set<Link> links) {
    for (Matcher found = LOCAL_TYPE.matcher(signature); found.find(); ) {
      links.add(new Link(new EntryId(Doc.KIND, found.group(1).replace('/', '.')), relation));
    }
  }
}
