<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="rowpuzzle" tests="{{ cases|length }}" failures="{{ failures }}" errors="{{ errors }}">
  <testsuite name="rowpuzzle" tests="{{ cases|length }}" failures="{{ failures }}" errors="{{ errors }}" skipped="0">
    {% for case in cases %}
    <testcase classname="{{ case.class }}" name="{{ case.name }}">
      {% if case.verdict == "fail" %}
      <failure message="{{ case.reason }}" type="{{ case.fault }}">{{ case.text }}</failure>
      {% elif case.verdict == "unchecked" %}
      <error message="{{ case.reason }}" type="unchecked">{{ case.text }}</error>
      {% else %}
      <system-out>{{ case.text }}</system-out>
      {% endif %}
    </testcase>
    {% endfor %}
  </testsuite>
</testsuites>
