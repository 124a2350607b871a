{% macro field(tag, content) %}
<{{ tag }} format="html">
<text>{{ content.html }}</text>
{% for name, base64 in content.files.items() %}
<file name="{{ name }}" path="/" encoding="base64">{{ base64 }}</file>
{% endfor %}
</{{ tag }}>
{%- endmacro %}
<question type="cloze">
<name><text>{{ name }}</text></name>
{{ field("questiontext", question) }}
{{ field("generalfeedback", solution) }}
</question>
