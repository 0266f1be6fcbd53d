from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('notices', '0001_initial'),
    ]

    operations = [
        migrations.AddField(
            model_name='watch',
            name='deadlines',
            field=models.JSONField(default=dict, help_text='By match, as last seen. A difference calls for e-mail.'),
        ),
        migrations.AlterField(
            model_name='letter',
            name='key',
            field=models.CharField(help_text='Tells its cause from others: a round, a time, a version or an address.', max_length=254),
        ),
        migrations.AlterField(
            model_name='letter',
            name='kind',
            field=models.CharField(choices=[('password', 'Password'), ('confirmation', 'Confirmation'), ('pairing', 'Pairing'), ('report', 'Report'), ('reminder', 'Reminder'), ('deadline', 'Deadline')], max_length=12),
        ),
    ]
