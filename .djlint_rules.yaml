- rule:
    name: T160
    message: Break this line, which is over 160 characters, where white space does not matter.
    flags: re.MULTILINE
    patterns:
      - '^.{161}'
- rule:
    name: T161
    message: Use {% url %} in place of a joined-up address.
    flags: re.MULTILINE
    patterns:
      - '(?:href|action|hx-get|hx-post)="(?:\{\{ [\w.]*url \}\}|\{% url [^%]*%\})[\w/]'
