<?xml version="1.0" encoding="UTF-8"?>
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="{{ ident }}" title="{{ spec.title }}">
<section ident="root_section">
{% for group in groups %}
<section ident="{{ group.ident }}" title="{{ group.title }}">
<selection_ordering><selection>
<selection_number>1</selection_number>
<selection_extension><points_per_item>1</points_per_item></selection_extension>
</selection></selection_ordering>
{# These lines come from item.xml, which has escaped them. #}
{% for line in group.lines() %}{{ line | safe }}{% endfor %}
</section>
{% endfor %}
</section>
</assessment>
</questestinterop>
