// E-mail gives times in the zone of the browser that confirmed the address.
for (const field of document.getElementsByName("time_zone")) field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
