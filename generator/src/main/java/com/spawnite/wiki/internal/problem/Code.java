package com.spawnite.wiki.internal.problem;

import static com.spawnite.wiki.problem.Severity.ERROR;
import static com.spawnite.wiki.problem.Severity.INFO;
import static com.spawnite.wiki.problem.Severity.WARNING;

import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import java.util.Locale;

/** Every sort of problem. Users silence these by name, so a name never changes. */
public enum Code {
  // Files and settings
  UNREADABLE_FILE(ERROR),
  SKIPPED_FILE(WARNING),
  SYNTAX_ERROR(ERROR),
  LIMIT_EXCEEDED(ERROR),
  UNKNOWN_SETTING(WARNING),
  UNCLEAR_HIDING(ERROR),
  UNKNOWN_FORMAT(ERROR),
  UNUSED_FILE(INFO),
  WITHHELD(INFO),
  INVALID_SETTING(ERROR),
  MISSING_FILE(WARNING),
  MISSING_TRANSLATION(WARNING),
  NO_WIKI(ERROR),
  INVALID_THEME(ERROR),

  // Registries and data
  WRONG_TYPE(WARNING),
  AMBIGUOUS_DATA(WARNING),
  MISSING_FIELD(WARNING),
  DUPLICATE_ENTRY(WARNING),
  DUPLICATE_KEY(WARNING),
  DANGLING_LINK(WARNING),
  DANGLING_PARENT(WARNING),
  PARENT_CYCLE(WARNING),
  SKIPPED_ROW(INFO),
  KIND_FAILED(ERROR),
  INVALID_EXPRESSION(ERROR),
  INVALID_TEMPLATE(ERROR),
  KINDS_NOT_COMPILED(ERROR),
  NEWER_JAVA(ERROR),
  INVALID_JAVA(WARNING),
  RUNTIME_VALUE(INFO),

  // Pages
  INVALID_FRONT_MATTER(WARNING),
  DROPPED_HTML(WARNING),
  UNKNOWN_COMPONENT(WARNING),
  INVALID_DIRECTIVE(WARNING),
  UNSUPPORTED_SYNTAX(WARNING),
  UNSAFE_DIAGRAM(WARNING),
  DUPLICATE_ID(WARNING),
  BROKEN_LINK(WARNING),
  BROKEN_ANCHOR(WARNING),
  LINK_SPELLING(WARNING),
  AMBIGUOUS_LINK(WARNING),
  MISSING_IMAGE(WARNING),
  UNKNOWN_ENTRY(WARNING),
  UNKNOWN_PROPERTY(WARNING),
  ORPHAN_PAGE(WARNING),
  DUPLICATE_PAGE(WARNING),
  INVALID_REDIRECT(ERROR),
  LOST_ADDRESS(WARNING),
  MISSING_PAGE(INFO),
  UNTRANSLATED_PAGE(INFO),
  MISSING_DESCRIPTION(INFO),

  // Bundles, output and servers
  INVALID_BUNDLE(ERROR),
  NEWER_BUNDLE(ERROR),
  INVALID_VERSION(ERROR),
  MISSING_ENGINE(WARNING),
  UNKNOWN_KIND(ERROR),
  NO_SUCH_ENTRY(ERROR),
  UNSAFE_OUTPUT(ERROR),
  FOREIGN_FILE(ERROR),
  WRITE_FAILED(ERROR),
  FILE_EXISTS(ERROR),
  SERVER_FAILED(ERROR);

  private final Severity severity;

  Code(Severity severity) {
    this.severity = severity;
  }

  public Severity severity() {
    return severity;
  }

  /** Returns the name that users see: {@code broken-link}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public Problem at(Place place, String message, String hint) {
    return new Problem(id(), severity, place, message, hint);
  }
}
