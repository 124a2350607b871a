{% macro field(label, entry) %}
<qtimetadatafield><fieldlabel>{{ label }}</fieldlabel><fieldentry>{{ entry }}</fieldentry></qtimetadatafield>
{%- endmacro %}
<item ident="{{ ident }}" title="{{ name }}">
<itemmetadata><qtimetadata>
{{ field("question_type", "numerical_question" if answer is numerical else "multiple_choice_question") }}
{{ field("points_possible", 1) }}
</qtimetadata></itemmetadata>
<presentation>
<material><mattext texttype="text/html">{{ question }}</mattext></material>
{% if answer is numerical %}
<response_str ident="response1" rcardinality="Single">
<render_fib fibtype="Decimal"><response_label ident="answer1"/></render_fib>
</response_str>
{% else %}
<response_lid ident="response1" rcardinality="Single"><render_choice>
{% for choice in answer.choices %}
<response_label ident="{{ loop.index }}"><material><mattext texttype="text/plain">{{ choice }}</mattext></material></response_label>
{% endfor %}
</render_choice></response_lid>
{% endif %}
</presentation>
<resprocessing>
<outcomes><decvar varname="SCORE" vartype="Decimal" minvalue="0" maxvalue="100"/></outcomes>
<respcondition continue="Yes">
<conditionvar><other/></conditionvar>
<displayfeedback feedbacktype="Response" linkrefid="general_fb"/>
</respcondition>
{# Canvas counts every number that it imports as right, so no slip may stand here. #}
<respcondition continue="No">
{% if answer is numerical %}
<conditionvar><vargte respident="response1">{{ accept[0] }}</vargte><varlte respident="response1">{{ accept[1] }}</varlte></conditionvar>
{% else %}
<conditionvar><varequal respident="response1">{{ answer.choices.index(answer.right) + 1 }}</varequal></conditionvar>
{% endif %}
<setvar varname="SCORE" action="Set">100</setvar>
</respcondition>
</resprocessing>
<itemfeedback ident="general_fb">
<flow_mat><material><mattext texttype="text/html">{{ solution }}</mattext></material></flow_mat>
</itemfeedback>
</item>
